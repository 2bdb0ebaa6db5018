#pragma once

#include "engine/sheet/sheet.h"

#include <QWidget>

class QLabel;

namespace loadline {

/// A card for each snippet, with a button to copy it. Very many share one card and a drop-down.
class SnippetList : public QWidget {
    Q_OBJECT

public:
    SnippetList();

    void setSnippets(const std::vector<Snippet>& snippets);

private:
    /// Returns the label for the code.
    QLabel* addCard(QWidget* heading);

    std::vector<Snippet> m_snippets;
    /// The entry of the drop-down stays chosen from one answer to the next.
    int m_chosen = 0;
};

} // namespace loadline
