#include "engine/workbench/side_by_side.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace loadline {
namespace {

/// How far a figure lies from the original's, such as "+12%". It is empty if both read the same.
Text changeOf(const Figure& figure, const Figure& original) {
    constexpr double leastShown = 0.0005;
    if (!figure.number || !original.number || figure.unit != original.unit ||
        figure.value == original.value) {
        return {};
    }
    const double change = (*figure.number - *original.number) / std::abs(*original.number);
    if (!std::isfinite(change) || std::abs(change) < leastShown) {
        return {};
    }
    return Text::join({change > 0 ? "+" : "−", percent(std::abs(change))}, "");
}

/// A table with a column for each variant, whose rows are found by their keys.
class Columns {
public:
    Columns(const Text& title, const std::vector<Text>& names) : m_table{title, {Text()}} {
        m_table.columns.insert(m_table.columns.end(), names.begin(), names.end());
    }

    void set(const std::string& key, const Text& label, int variant, const Cell& cell) {
        const auto [row, isNew] = m_rows.try_emplace(key, m_table.rows.size());
        if (isNew) {
            m_table.rows.push_back({std::vector(m_table.columns.size(), Cell{"–"})});
            m_table.rows.back().cells.front() = {label};
        }
        m_table.rows[row->second].cells[variant + 1] = cell;
    }

    /// The original's figures come first. A label that differs in a detail, such as a batch size,
    /// goes into its cell.
    void set(const std::vector<Figure>& figures, int variant) {
        for (const Figure& figure : figures) {
            const Figure& first = m_firsts.try_emplace(figure.key, figure).first->second;
            if (variant == 0) {
                m_originals.insert(figure.key);
            }
            const Text change = m_originals.contains(figure.key) ? changeOf(figure, first) : Text();
            const Text value =
                change.empty() ? figure.value : phrase("%1 (%2)", figure.value, change);
            set(figure.key, figure.label, variant,
                {Text::join(
                     {value, figure.label.render() == first.label.render() ? Text() : figure.label},
                     " · "),
                 {},
                 figure.tone});
        }
    }

    const Table& all() const { return m_table; }

    Table differences() const {
        Table table = m_table;
        std::erase_if(table.rows, [](const Row& row) {
            return std::all_of(row.cells.begin() + 2, row.cells.end(), [&row](const Cell& cell) {
                return cell.text.render() == row.cells[1].text.render() &&
                       cell.tone == row.cells[1].tone;
            });
        });
        return table;
    }

private:
    Table m_table;
    std::map<std::string, std::size_t> m_rows;
    /// Each row has the label of the first figure with its key, which the original may lack.
    std::map<std::string, Figure> m_firsts;
    std::set<std::string> m_originals;
};

Text valueText(const FieldSpec& spec, const Value& value) {
    if (spec.type == FieldType::Flag) {
        return value == Value(true) ? phrase("yes") : phrase("no");
    }
    const std::string text = editText(spec, value);
    if (text.empty()) {
        return spec.whenEmpty;
    }
    if (const auto choice = std::ranges::find(spec.choices, text, &Choice::key);
        choice != spec.choices.end()) {
        return choice->label;
    }
    const bool isNumber = std::holds_alternative<double>(value);
    return Text::join({isNumber ? Text(Numeral(text)) : Text(text), spec.unit}, " ");
}

void addSettings(Columns& settings, const Project& project, const ItemId& owner, int variant) {
    std::vector<ItemId> items = childrenOf(project, owner);
    items.insert(items.begin(), owner);
    for (const ItemId& item : items) {
        const std::vector<FieldSpec>& specs = specsOf(item.kind);
        const std::vector<Value> values = valuesOf(project, item);
        const std::string part = item == owner ? "" : nameOf(project, item);
        for (std::size_t i = 1; i < specs.size(); ++i) {
            settings.set(part + '\n' + specs[i].key,
                         part.empty() ? specs[i].label : phrase("%1: %2", part, specs[i].label),
                         variant, {valueText(specs[i], values[i])});
        }
    }
}

} // namespace

Section sideBySideSection(const Project& project, const std::vector<Variant>& variants) {
    // Names that only add a word to the original's would widen every column.
    const std::string stem = nameOf(project, variants.front().item) + " ";
    std::vector<Text> names{phrase("Original")};
    for (std::size_t i = 1; i < variants.size(); ++i) {
        const std::string name = nameOf(project, variants[i].item);
        names.emplace_back(name.starts_with(stem) ? name.substr(stem.size()) : name);
    }
    Columns answers(phrase("Answers"), names);
    Columns totals(phrase("The whole project with each"), names);
    Columns settings(phrase("Settings that differ"), names);
    for (int index = 0; index < countOf(variants); ++index) {
        const Variant& variant = variants[index];
        Tone worst = Tone::Good;
        for (const Finding& finding : variant.sheet.findings) {
            worst = std::max(worst, finding.tone);
        }
        answers.set({}, phrase("Status"), index,
                    variant.sheet.title.empty() ? Cell{"–"} : Cell{labelOf(worst), {}, worst});
        answers.set(variant.sheet.figures, index);
        totals.set(variant.totals, index);
        addSettings(settings, project, variant.item, index);
    }
    Section section{
        .key = "side_by_side",
        .title = phrase("Side by side"),
        .notes = {phrase("This is a what-if of “%1”. It does not count against any shared limit.",
                         nameOf(project, variants.front().item))},
        .tables = {answers.all(), settings.differences(), totals.differences()}};
    if (section.tables[1].rows.empty()) {
        section.notes[0] = sentences(
            {section.notes[0], phrase("Change its settings on the right to see what they do.")});
    } else {
        section.action = {.label = phrase("Adopt it in place of the original"),
                          .action = adoptWhatIfAction};
    }
    std::erase_if(section.tables, [](const Table& table) { return table.rows.empty(); });
    return section;
}

} // namespace loadline
