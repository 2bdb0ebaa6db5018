#pragma once

#include <QStringList>

class QWidget;

namespace loadline::test {

/// Every text that is in view in `root`, those of tables and plots included. Not code snippets.
QStringList textsIn(const QWidget& root);

/// A line for each text in view that is cut off or lies over another.
QStringList layoutFaultsIn(const QWidget& root);

} // namespace loadline::test
