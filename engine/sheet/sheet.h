#pragma once

#include "engine/core/item_id.h"
#include "engine/sheet/chart.h"

#include <map>
#include <optional>

namespace loadline {

enum class Tone { Plain, Good, Warning, Bad };

// A fix can ask the front end for one of these, or for an action that an area names.
inline constexpr std::string_view importAction = "import";
inline constexpr std::string_view adoptWhatIfAction = "adoptWhatIf";

/// Edits that one click applies.
struct Fix {
    Text label;
    std::vector<Edit> edits;
    /// In place of edits: the kind and the name that `addItem` takes.
    std::optional<std::pair<const Kind*, std::string>> adds;
    /// In place of either: what the front end should do with the item in view.
    std::string_view action;
    /// In place of any of these: the item to remove.
    std::optional<ItemId> removes;
};

struct Finding {
    Tone tone = Tone::Plain;
    Text text;
    std::vector<Fix> fixes;
    /// Where it is, for the project tree and the editor.
    ItemId item;
    std::string field;
    /// A few words for the editor to show under that field.
    Text brief;
};

/// A headline figure.
struct Figure {
    /// The key is unique in its sheet, and is the same after an edit and in every language.
    std::string key;
    Text label;
    Text value;
    /// The amount that `value` shows. It can be compared with that of a figure of the same key and
    /// unit.
    std::optional<double> number;
    /// Its range, or what else qualifies it.
    Text detail;
    Tone tone = Tone::Plain;
    /// The unit of `number` is given only where the key leaves it open, as it does a currency.
    std::string unit;
};

struct Cell {
    Text text;
    /// For sorting and CSV; numbers are right-aligned.
    std::optional<double> number;
    Tone tone = Tone::Plain;
    /// The cell shows a dash, and its number only places it in a sorted table.
    bool isMissing = false;

    bool operator==(const Cell&) const = default;
};

/// Makes a cell of a row stand for a field, so that it can be typed into.
struct CellInput {
    int column = 0;
    ItemId item;
    /// The spec belongs to a schema, which outlives every sheet.
    const FieldSpec* spec = nullptr;
    Value value;

    bool operator==(const CellInput&) const = default;
};

struct Row {
    std::vector<Cell> cells;
    /// The key matches `ChartPoint::key`, and is never negative until `applyView` numbers the rows
    /// that lack one.
    std::optional<double> key;
    bool emphasised = false;
    bool muted = false;
    /// The series colour of what the row describes.
    std::optional<int> colour;
    std::optional<Fix> action;
    std::optional<ItemId> link;
    /// `applyView` sets this.
    bool isSelected = false;
    std::vector<CellInput> inputs;
};

struct Table {
    Text title;
    /// A line feed parts a heading from its unit.
    std::vector<Text> columns;
    std::vector<Row> rows;
    /// `applyView` made this table to sum up a zoomed chart.
    bool isZoomSummary = false;

    bool isNumeric(std::size_t column) const;
    /// Left-aligned words would crowd the right-aligned numbers before them.
    bool needsIndent(std::size_t column) const;
};

/// Text to copy, such as a command.
struct Snippet {
    Text title;
    std::string code;

    bool operator==(const Snippet&) const = default;
};

struct Section {
    /// The key is unique in its sheet, and is the same after an edit and in every language.
    std::string key;
    Text title;
    std::vector<Text> notes;
    std::vector<Chart> charts;
    std::vector<Table> tables;
    std::vector<Snippet> snippets;
    /// Reports print this many rows of each table at most, and any emphasised ones; 0 for all.
    int reportRows = 0;
    /// The most charts side by side.
    int chartColumns = 3;
    /// A button that fills the section in.
    std::optional<Fix> action;
    /// The section was not in view, so it has only its key and its title.
    bool isDeferred = false;
};

/// An answer as plain values. The page, the report, CSV export and the terminal all render these.
struct Sheet {
    Text title;
    Text subtitle;
    std::optional<Basis> basis;
    /// The verdict comes first.
    std::vector<Finding> findings;
    std::vector<Figure> figures;
    std::vector<Section> sections;
    /// With the data credits.
    std::vector<Text> assumptions;
    /// The item that the sheet is of. A sheet that is no item's page has the default.
    ItemId item;
};

/// The amount and the currency of a cost by currency, unless it is in several.
std::optional<double> soleAmount(const std::map<std::string, double>& amounts);
std::string soleCurrency(const std::map<std::string, double>& amounts);

/// Removes the sections that have no chart, table or snippet.
void dropEmptySections(Sheet& sheet);

/// The first `rows` rows and any emphasised or selected ones, with a title that says so; all if
/// `rows` is 0.
Table abridged(Table table, int rows);

/// Three significant figures.
Cell numberCell(double value);
Cell countCell(double value);
/// "low–high" of an estimate times `scale`.
Text rangeText(const Estimate& estimate, double scale = 1);
/// A dash for what is not known.
Cell numberCell(const std::optional<double>& value, double scale);
Text labelOf(Tone tone);
Tone toneOf(Verdict verdict);
Cell verdictCell(Verdict verdict);

} // namespace loadline
