#include "engine/loss/formats/rows.h"

#include "engine/core/names.h"
#include "engine/loss/formats/series_names.h"

namespace loadline::logs {

const Column* Rows::lead() const {
    const auto claimOf = [](const Column& column) {
        const loss::SeriesKind kind = kindOf(column.name);
        return std::tuple(!column.words && !column.rows.empty(), -static_cast<int>(kind),
                          precedenceOf(column.name, column.rows.size()));
    };
    const auto best = std::ranges::max_element(columns, {}, claimOf);
    return best == columns.end() || best->words || best->rows.empty() ? nullptr : &*best;
}

std::vector<Rows> Rows::parted(const std::vector<int>& groups, int count) const {
    std::vector<Rows> parts(count, Rows{{}, {}, plannedEpochs, countsWithinEpochs, settings});
    std::vector<int> newRows(positions.size());
    for (std::size_t row = 0; row < positions.size(); ++row) {
        newRows[row] = countOf(parts[groups[row]].positions);
        parts[groups[row]].positions.push_back(positions[row]);
    }
    for (const Column& column : columns) {
        std::vector<Column*> own(count);
        for (std::size_t i = 0; i < column.rows.size(); ++i) {
            const int group = groups[column.rows[i]];
            if (own[group] == nullptr) {
                own[group] =
                    &parts[group].columns.emplace_back(Column{column.name, {}, {}, column.words});
            }
            own[group]->rows.push_back(newRows[column.rows[i]]);
            own[group]->values.push_back(column.values[i]);
        }
    }
    return parts;
}

void Rows::distribute(std::size_t column, const std::function<std::string(int row)>& nameAt) {
    const std::vector<int> rows = std::exchange(columns[column].rows, {});
    const std::vector<double> values = std::exchange(columns[column].values, {});
    std::map<std::string, std::size_t> homes;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto [home, isNew] = homes.try_emplace(nameAt(rows[i]), columns.size());
        if (isNew) {
            const std::string& name = home->first;
            const auto known = std::ranges::find_if(
                columns, [&name](const Column& one) { return one.name == name && !one.words; });
            home->second = known - columns.begin();
            if (known == columns.end() && isKept(name, columns.size())) {
                columns.push_back({name});
            } else if (known == columns.end()) {
                home->second = SIZE_MAX;
            }
        }
        if (home->second != SIZE_MAX) {
            Column& target = columns[home->second];
            const auto at = std::ranges::upper_bound(target.rows, rows[i]) - target.rows.begin();
            target.rows.insert(target.rows.begin() + at, rows[i]);
            target.values.insert(target.values.begin() + at, values[i]);
        }
    }
}

} // namespace loadline::logs
