#pragma once

#include "engine/core/schema.h"
#include "engine/io/table_input.h"

#include <map>

namespace loadline {

/// A table whose columns are found by their names, in any order, case and punctuation.
class HeadedTable {
public:
    /// Takes the first row that has all of `names` as the header. Returns nothing if there is none.
    static std::optional<HeadedTable> find(TextTable table, const std::vector<std::string>& names);
    /// Whether `find` would find a header.
    static bool isIn(const TextTable& table, const std::vector<std::string>& names);
    /// Whether the start of the file has all of `names`. This is quick, as it parses nothing.
    static bool mayBeIn(const TextFile& file, const std::vector<std::string>& names);
    /// Parses the file and finds the header, unless `mayBeIn` rules that out.
    static std::optional<Result<HeadedTable>> in(const TextFile& file,
                                                 const std::vector<std::string>& names);

    /// Returns the rows below the header, without any repeats of the header.
    const std::vector<TableRow>& rows() const { return m_table.rows; }
    bool has(std::string_view name) const;
    /// Fails, with this fix, if there is nothing below the header.
    Result<void> checkHasRows(const Text& fix) const;
    /// Adds one warning for all the columns that are not among `known`.
    void warnOfUnknownColumns(const std::vector<std::string>& known, Problems& warnings) const;
    /// Lets the column `other` answer to `name`, if there is none of that name.
    void alias(std::string_view name, std::string_view other);
    /// The cell is empty if the column or the value is missing, however that is written.
    std::string cell(const TableRow& row, std::string_view name) const;
    Place placeOf(const TableRow& row, const std::string& column = {}) const;
    char decimalMark() const { return m_table.decimalMark; }

    /// Reads each field from the column of its key. An empty cell leaves it as it is.
    template <class Record>
    void read(const TableRow& row, const Schema<Record>& schema, Record& record,
              Problems& problems) const {
        for (const FieldSpec& spec : schema.specs()) {
            const std::string text = cell(row, spec.key);
            if (text.empty() && !spec.required) {
                continue;
            }
            if (Result<void> done = schema.parse(record, spec.key, text, decimalMark()); !done) {
                done.error().front().place = placeOf(row, spec.key);
                problems.push_back(done.error().front());
            }
        }
    }

private:
    TextTable m_table;
    TableRow m_header;
    std::map<std::string, std::size_t> m_columns;
};

} // namespace loadline
