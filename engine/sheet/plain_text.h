#pragma once

#include "engine/sheet/sheet.h"

namespace loadline {

/// With control codes made visible, so that users' text cannot drive a terminal. Line feeds stay.
std::string terminalSafe(std::string_view text);

/// "error: …", with its line feed.
std::string terminalLine(const Problem& problem, const Translator& translate = {});

/// Aligned columns.
std::string tableText(const Table& table);

/// Everything but the charts.
std::string sheetText(const Sheet& sheet);

/// Numbers are written in full. Text that a spreadsheet would run as a formula gets a leading `'`.
std::string tableCsv(const Table& table, char delimiter = ',', const Translator& translate = {});

/// One cell of text for such a table.
std::string csvText(const std::string& text, char delimiter = ',');

/// A row for each point of each series.
Table tableOf(const Chart& chart);

} // namespace loadline
