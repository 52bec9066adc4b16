#pragma once

#include "core/lab/figure.h"

#include <QRectF>

#include <functional>
#include <string>
#include <vector>

class QPainter;

namespace icl::ui {

enum class PaperSize { A4, Letter };

/// Returns the size that is usual in the system's region.
PaperSize localPaper();

/// Sets text and figures down numbered pages. It must be used on the GUI thread.
class Paper {
public:
    enum class Type { Title, Heading, Body, Strong, Remark };

    explicit Paper(PaperSize size);

    /// What is added from here to the next section stays on one page, if a page can hold it.
    void startSection();
    /// Starts a part of a section. A section that no page can hold breaks only between its parts.
    void startPart();
    void addText(const Text& text, Type type = Type::Body);
    void addChoice(const Text& text, bool isTicked);
    /// Adds one line to write on, shared among these labels.
    void addBlanks(const std::vector<Text>& labels);
    void addRuledLines(int count);
    /// The figures must outlast this. Throws an InputError if no size on the page fits one.
    void addFigures(const std::vector<const Figure*>& figures, bool withCaptions);

    /// Returns the PDF, with `title` at the foot of each page.
    std::string toPdf(const Text& title) const;
    /// Names the fonts to install, if any text has letters that no font here has.
    std::vector<Text> notices() const;

private:
    struct Block {
        double height = 0;
        /// It draws with its top left corner at the origin.
        std::function<void(QPainter&)> draw;
    };
    using Part = std::vector<Block>;
    using Section = std::vector<Part>;
    using Page = std::vector<const Block*>;

    void add(double height, std::function<void(QPainter&)> draw);
    /// Adds figures side by side, unless one of them does not fit its share of the width.
    bool addRow(const std::vector<const Figure*>& row, double width, bool withCaptions);
    std::vector<Page> pages() const;
    void drawFoot(QPainter& painter, const Text& title, Count page, Count pages) const;

    QSize points_;
    QRectF room_;
    std::vector<Section> sections_;
    std::vector<Text> texts_;
    NoticeSet figureNotices_;
};

} // namespace icl::ui
