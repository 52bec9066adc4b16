#include "app/page/visit.h"

#include "app/page/description.h"
#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/controls/parts.h"
#include "ui/figures/figure_view.h"
#include "ui/figures/fonts.h"
#include "ui/platform/browser.h"
#include "ui/state/presets.h"
#include "ui/window/links.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace icl::app {

using ui::Browser;

ui::Flow<> Visit::begin() {
    ui::installLanguage(ui::preferences::language());
    ui::theme::apply({ui::preferences::isDark().value_or(Browser::page().prefersDark())});

    static auto* const visit = new Visit;
    ui::MainWindow& window = visit->window_;
    const QString earlier = Browser::page().earlierCopy();
    const bool hasLink = !Browser::page().link().isEmpty();
    visit->isFollowing_ = true;
    window.files().adopt({.settings = ui::classroomSettings()}, {});
    window.showFullScreen(); // It fills the page, and has no frame.
    window.centralWidget()->setFocus();
    window.guardAgainstCrashes(earlier.isEmpty() && !hasLink);
    const bool hasResumed = window.files().guard().resume(earlier);
    Browser::page().ownCopy(window.files().guard().copy());
    visit->isFollowing_ = false;
    if (hasLink && !hasResumed)
        co_await visit->followAddress();
    else if (!hasLink)
        window.lessons().offerFirst();
    window.session().playback().replay();
}

Visit::Visit() {
    Browser& page = Browser::page();
    ui::Session& session = window_.session();
    page.describeWith([this] { return describe(window_); });
    qApp->installEventFilter(this);

    connect(&page, &Browser::linkChanged, this, &Visit::followAddress);
    connect(&window_.files(), &ui::FileActions::linkAsked, this, &Visit::copyLink);
    // The address must not go on naming what the window has left.
    const auto clearAddress = [this] {
        if (!isFollowing_)
            Browser::page().setLink({});
    };
    connect(&session.document(), &ui::Document::changed, this, clearAddress);
    connect(&session, &ui::Session::pageChanged, this, clearAddress);

    connect(&page, &Browser::filesDropped, this, [this](const QStringList& paths) {
        if (!Browser::page().isWaiting())
            window_.files().open(paths);
    });
    connect(&page, &Browser::fileRefused, this, [this](const QString& name, double mostBytes) {
        ui::showError(&window_, Text::tr("“%1” cannot be opened in a browser, which takes files of "
                                         "up to %2 and no folders. Use the desktop version.")
                                    .arg(name.toStdString())
                                    .arg(Text::bytes(mostBytes)));
    });
    connect(&page, &Browser::fontAdded, this, &Visit::redrawWithNewFont);
    connect(&page, &Browser::fullScreenLeft, this, [this] {
        if (window_.isPresenting() && !Browser::page().isWaiting())
            window_.togglePresenting();
    });
    connect(&page, &Browser::hidden, this, [this] { window_.files().guard().keepNow(); });
    connect(&page, &Browser::storeFailed, this, [this] {
        window_.showNotice(Text::tr("This browser will not store your work, so save it before you "
                                    "reload or close the page."));
    });
}

ui::Flow<> Visit::followAddress() {
    co_await Browser::page().untilFree();
    const QString text = Browser::page().link();
    if (text.isEmpty())
        co_return;
    isFollowing_ = true;
    Text fault;
    try {
        const ui::Link link = ui::Link::parse(text);
        if (!link.language.isEmpty())
            window_.chooseLanguage(link.language);
        co_await ui::follow(window_, link);
    } catch (const InputError& error) {
        fault = Text::tr("This link cannot be opened. %1").arg(error.message());
    }
    isFollowing_ = false;
    if (!fault.empty())
        ui::showError(&window_, fault);
}

void Visit::copyLink() {
    try {
        ui::CopiedLink link = ui::linkTo(window_);
        QGuiApplication::clipboard()->setText(Browser::page().setLink(link.text));
        link.gaps.insert(link.gaps.begin(),
                         Text::tr("The link is on the clipboard, and in the address bar."));
        window_.showNotice(Text::joined(link.gaps, " "));
    } catch (const InputError& error) {
        ui::showError(&window_, error.message());
    }
}

void Visit::redrawWithNewFont() {
    ui::forgetMissingFonts();
    // Every widget then lays its text out again, and keeps what is being typed into it.
    ui::theme::apply(ui::theme::appearance());
    for (ui::FigureView* view : window_.findChildren<ui::FigureView*>())
        view->refresh();
}

bool Visit::eventFilter(QObject* watched, QEvent* event) {
    const QString typed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text()
                          : event->type() == QEvent::InputMethod
                              ? static_cast<QInputMethodEvent*>(event)->commitString()
                              : QString();
    if (!typed.isEmpty())
        ui::missingFontNotices(std::vector{Text::verbatim(typed.toStdString())});
    if (auto* const view = qobject_cast<ui::FigureView*>(watched);
        view != nullptr && event->type() == QEvent::Polish)
        connect(view, &ui::FigureView::redrawn, &Browser::page(), &Browser::markRedraw);
    return false;
}

} // namespace icl::app
