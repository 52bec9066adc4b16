#pragma once

#include <QtGlobal> // Without this first, Qt 6.4's moc cannot read <coroutine>.

#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <variant>

namespace icl::ui {

/// The result of a coroutine that may wait for the user or for a worker, as saving a file does.
///
/// A desktop waits in an inner event loop, so there a flow has ended when its call returns. A
/// browser allows no such loop: there the call returns at the first wait, and the flow goes on
/// later. So a flow takes its arguments by value, and whoever needs its outcome must `co_await` it.
/// GCC 12 mishandles lambdas, braced lists and `?:` inside a `co_await`, so name those first.
/// It also miscompiles a `co_await` in a condition (its bug 106188). `./lab check` looks for
/// the last two, which compile and then corrupt memory.
template <typename Type = void>
class Flow {
    using Stored = std::conditional_t<std::is_void_v<Type>, std::monostate, Type>;

    struct State {
        State() = default;
        State(const State&) = delete;
        State& operator=(const State&) = delete;
        ~State() {
            if (error)
                std::terminate(); // Nobody has heard of it, as with any uncaught exception.
        }

        std::optional<Stored> value;
        std::exception_ptr error;
        std::coroutine_handle<> waiter;
        bool hasEnded = false;
    };

    // NOLINTBEGIN(readability-identifier-naming): the language gives these names.
    struct Ending : std::suspend_always {
        template <typename Promise>
        void await_suspend(std::coroutine_handle<Promise> own) const noexcept {
            const std::shared_ptr<State> state = own.promise().state;
            own.destroy();
            state->hasEnded = true;
            if (state->waiter)
                state->waiter.resume();
        }
    };
    struct Common {
        std::shared_ptr<State> state = std::make_shared<State>();

        Flow get_return_object() const { return Flow(state); }
        std::suspend_never initial_suspend() const noexcept { return {}; }
        Ending final_suspend() const noexcept { return {}; }
        void unhandled_exception() const { state->error = std::current_exception(); }
    };
    struct WithValue : Common {
        WithValue() = default; // An aggregate would be given the coroutine's arguments.
        void return_value(Stored value) const { this->state->value = std::move(value); }
    };
    struct WithNone : Common {
        WithNone() = default;
        void return_void() const { this->state->value.emplace(); }
    };

public:
    using promise_type = std::conditional_t<std::is_void_v<Type>, WithNone, WithValue>;

    bool await_ready() const { return hasEnded(); }
    void await_suspend(std::coroutine_handle<> waiter) const { state_->waiter = waiter; }
    Type await_resume() const { return result(); }
    // NOLINTEND(readability-identifier-naming)

    bool hasEnded() const { return state_->hasEnded; }
    /// Returns what it returned, or throws what it threw. It must have ended.
    Type result() const {
        if (state_->error)
            std::rethrow_exception(std::exchange(state_->error, nullptr));
        if (!state_->value)
            throw std::logic_error("a flow is still waiting");
        return static_cast<Type>(*state_->value);
    }

private:
    explicit Flow(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

} // namespace icl::ui
