#pragma once

#include "ui/state/session.h"

#include <QFrame>

class QBoxLayout;
class QScrollArea;
class QPushButton;

namespace icl::ui {

class ConceptEditor;
class MessageLabel;
class ParameterControl;

/// The page's main controls, always in sight, above the groups that hold its others.
class ParameterPanel : public QFrame {
    Q_OBJECT

public:
    /// For a presentation, `mainOnly` leaves out all other controls but one that a lesson points
    /// at.
    ParameterPanel(Session& session, bool mainOnly, QWidget* parent = nullptr);

    void openGroup(const std::string& group);

private:
    /// A control, and where it stands while it is not a main one.
    struct Entry {
        std::string key;
        QWidget* widget = nullptr;
        std::string group;
        bool isSpare = false; ///< It is the typed form of a list that also has bars.
    };

    QLayout* makeHeading();
    void makeEntries();
    QWidget* makeGroups();
    std::vector<const Experiment*> experimentsInView() const;
    /// Returns the parameters whose controls this page has.
    Keys keysInView() const;
    /// Brings the page's main controls into sight, and sends the others back to their groups.
    void arrange(const Keys& mainKeys);
    void refreshGroups();
    void refreshVisibility();
    void refreshEffect();
    void refreshPointer();
    void refreshRelevance();
    void refreshOffers();
    void refreshUsed();

    Session& session_;
    bool mainOnly_;
    QBoxLayout* main_;
    ConceptEditor* concepts_;
    MessageLabel* effect_;
    QWidget* presets_ = nullptr;
    QScrollArea* scroller_;
    std::vector<Entry> entries_;
    Keys mainKeys_;
    Keys keys_; ///< The page has controls for these.
    std::map<std::string, ParameterControl*> controls_;
    std::map<std::string, QPushButton*> headers_;
    std::map<std::string, QWidget*> bodies_;
    std::pair<std::vector<const Experiment*>, bool> inView_; ///< The flag is set for a sweep.
};

} // namespace icl::ui
