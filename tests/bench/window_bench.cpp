// Measures, on the real window at the defaults, how soon a slider's move is drawn and how long the
// GUI thread is ever kept from its events. Given a model's folder, it times the playground instead.

#include "core/platform/platform.h"
#include "tests/support/window.h"
#include "ui/controls/weight_bars.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <ctime>

using namespace icl;
using namespace icl::test;

namespace {

double milliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The longest gap between the beats of a timer that asks for one every millisecond.
class StallWatch : public QObject {
public:
    StallWatch() {
        sinceBeat_.start();
        startTimer(1, Qt::PreciseTimer);
    }
    double longest() const { return longest_; }

protected:
    void timerEvent(QTimerEvent* /*event*/) override {
        longest_ = std::max(longest_, milliseconds(sinceBeat_));
        sinceBeat_.restart();
    }

private:
    QElapsedTimer sinceBeat_;
    double longest_ = 0;
};

void wait(int duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void settle(const Lab& lab) {
    do
        wait(30);
    while (!lab.isSettled());
}

/// From a key press on a control to the first figure painted, for values never seen before.
std::vector<double> latencies(Lab& lab, QWidget& control, Qt::Key key) {
    std::vector<double> times;
    for (int move = 0; move < 9; ++move) {
        QEventLoop loop;
        for (ui::FigureView* view : lab.findChildren<ui::FigureView*>())
            QObject::connect(view, &ui::FigureView::redrawn, &loop, &QEventLoop::quit);
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(&control, key);
        loop.exec();
        times.push_back(milliseconds(timer));
        settle(lab);
    }
    std::sort(times.begin(), times.end());
    return times;
}

/// From end to end in a second, at a mouse's rate.
void drag(Lab& lab, QWidget& control, QPointF from, QPointF to) {
    QTest::mousePress(&control, Qt::LeftButton, {}, from.toPoint());
    constexpr int moves = 120;
    for (int move = 1; move <= moves; ++move) {
        Lab::dragTo(control, from + (to - from) * move / moves);
        wait(8);
    }
    QTest::mouseRelease(&control, Qt::LeftButton, {}, to.toPoint());
    settle(lab);
}

QString measure(const QString& key) {
    Lab lab;
    settle(lab);
    const bool isBars = key == "weights";
    QWidget& control =
        isBars ? static_cast<QWidget&>(lab.find<ui::WeightBars>()) : lab.control<QSlider>(key);
    const StallWatch watch;
    const std::vector<double> times =
        latencies(lab, control, key == "coherence" ? Qt::Key_Down : Qt::Key_Up);
    const QRectF area = control.rect();
    if (isBars)
        drag(lab, control, {area.right() - 9, area.bottom() - 22}, {area.right() - 9, 0});
    else
        drag(lab, control, {1, area.center().y()}, {area.right(), area.center().y()});
    return QString("%1 %2 %3 %4\n")
        .arg(key, -18)
        .arg(times[times.size() / 2], 12, 'f', 0)
        .arg(times.back(), 12, 'f', 0)
        .arg(watch.longest(), 14, 'f', 0);
}

/// Each move starts a new training, whose first frame is the first figure painted.
QString firstFrame(const std::string& page, const QString& key) {
    Lab lab(page);
    settle(lab);
    const std::vector<double> times = latencies(lab, lab.control<QSlider>(key), Qt::Key_Down);
    return QString("The first frame of %1 took a median of %2 ms, and %3 ms at worst.\n")
        .arg(qt(page))
        .arg(times[times.size() / 2], 0, 'f', 0)
        .arg(times.back(), 0, 'f', 0);
}

/// From each edit until the whole result is there, for values never seen before.
QString playground(const std::string& model) {
    Lab lab("gpt2-shift", "model=" + model);
    settle(lab);
    const std::vector<std::pair<std::string, Keys>> edits{
        {"pair_query", {"Peru", "Kenya", "Canada", "Brazil", "India", "Mexico", "Ghana"}},
        {"pair_side", {"second", "first", "second", "first", "second"}},
        {"demonstrations", {"2", "3", "4", "5", "6"}}};
    QString report;
    for (const auto& [key, values] : edits) {
        std::vector<double> times;
        for (const std::string& value : values) {
            QElapsedTimer timer;
            timer.start();
            lab.session().document().set(key, value);
            while (!lab.isSettled())
                wait(1);
            times.push_back(milliseconds(timer));
        }
        std::sort(times.begin(), times.end());
        report += QString("The playground answered %1 in a median of %2 ms, and %3 ms at worst.\n")
                      .arg(qt(key))
                      .arg(times[times.size() / 2], 0, 'f', 0)
                      .arg(times.back(), 0, 'f', 0);
    }
    return report;
}

QString idleUse() {
    Lab lab;
    settle(lab);
    wait(1000);
    const std::clock_t start = std::clock();
    wait(5000);
    return QString("Idle for 5 s, it used %1 ms of CPU.\n")
        .arg(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, 0, 'f', 1);
}

} // namespace

int main(int count, char** words) {
    const QApplication application(count, words);
    const Sandbox sandbox;
    QTextStream out(stdout);
    try {
        if (count > 1) {
            out << playground(words[1]);
            return 0;
        }
        out << "The Overview at the defaults, on " << platform::usableCores() << " cores ("
            << QGuiApplication::platformName() << "), in ms.\n"
            << "control           median redraw worst redraw  longest stall\n";
        for (const char* key :
             {"topics", "classes", "coherence", "mask_probability", "contexts", "weights"})
            out << measure(key) << Qt::flush;
        out << firstFrame("emergence", "coherence") << firstFrame("induction", "concentration")
            << idleUse();
    } catch (const std::exception& error) {
        out << error.what() << '\n';
        return 1;
    }
    return 0;
}
