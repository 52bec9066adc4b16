#pragma once

#include "ui/base/flow.h"

#include <QObject>
#include <QStringList>

#include <functional>

namespace icl::ui {

/// What only a web page has. Its other half is resources/web/host.js.
class Browser : public QObject {
    Q_OBJECT

public:
    static Browser& page();

    bool prefersDark() const;
    /// Returns whether a flow or a dialog is waiting, from under which nothing may be pulled.
    bool isWaiting() const;
    Flow<> untilFree();

    /// Returns what follows the # in the page's address.
    QString link() const;
    /// Puts that after the #, or with nothing clears it. Returns the whole address.
    QString setLink(const QString& link);

    /// Returns the recovery copy that this tab had, if it was reloaded with its address unchanged.
    QString earlierCopy() const;
    /// Other tabs then leave this copy alone for as long as this one lives.
    void ownCopy(const QString& path);

    /// Fetches one of the fonts that come on demand, unless that has been done. Returns whether it
    /// is on its way.
    bool mayGetFont(const QString& family);

    /// Lets scripts in the page read, as `iclLab.describe()`, what this returns.
    void describeWith(std::function<QByteArray()> describe);
    void markRedraw();

signals:
    void linkChanged();
    void filesDropped(const QStringList& paths);
    /// A file is too large, or is a folder.
    void fileRefused(const QString& name, double mostBytes);
    void fontAdded();
    void fullScreenLeft();
    /// The tab is hidden, and may be closed with no further word.
    void hidden();
    /// The browser will not store the page's files.
    void storeFailed();
};

} // namespace icl::ui
