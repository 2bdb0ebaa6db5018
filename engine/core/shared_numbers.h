#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace loadline {

/// Numbers that never change, so that undo states, threads and charts can share them.
class SharedNumbers {
public:
    SharedNumbers() = default;
    SharedNumbers(std::vector<double> values)
        : m_values(std::make_shared<const std::vector<double>>(std::move(values))) {}

    const double* begin() const { return m_values ? m_values->data() : nullptr; }
    const double* end() const { return begin() + size(); }
    std::size_t size() const { return m_values ? m_values->size() : 0; }
    bool empty() const { return size() == 0; }
    double operator[](std::size_t index) const { return (*m_values)[index]; }
    double front() const { return m_values->front(); }
    double back() const { return m_values->back(); }

    /// Compares bit by bit, so that a NaN equals itself.
    bool operator==(const SharedNumbers& other) const {
        return size() == other.size() &&
               (empty() || begin() == other.begin() ||
                std::memcmp(begin(), other.begin(), size() * sizeof(double)) == 0);
    }

private:
    std::shared_ptr<const std::vector<double>> m_values;
};

} // namespace loadline
