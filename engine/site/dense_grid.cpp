#include "engine/site/dense_grid.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

/// Returns the kernel's rows for these node voltages, while port `source` carries `current`.
std::vector<float> rowsOf(const PortedGrid& grid, int portRows, const std::vector<Complex>& volts,
                          int source, Complex current) {
    std::vector<float> rows;
    const auto put = [&rows](Complex value) {
        std::ranges::copy(floats(value.real(), value.imag()), std::back_inserter(rows));
    };
    for (int index = 0; index < countOf(grid.ports); ++index) {
        const HostPort& port = grid.ports[index];
        put(port.observed.of(volts) + (index == source + 1 ? port.feedThrough * current : 0));
    }
    rows.resize(portRows);
    for (const int node : grid.readNodes) {
        put(volts[node] / grid.nodes[node].baseVolts);
    }
    for (const Weights& sum : grid.readSums) {
        put(sum.of(volts));
    }
    rows.resize(kernel::wholeTiles(countOf(rows)));
    return rows;
}

} // namespace

std::vector<float> fillDenseGrid(HostProgram& host, const PortedGrid& grid) {
    using kernel::tileRows;
    const int portRows = host.root.grid.portRows;
    const int voltageRows = portRows + 2 * countOf(grid.readNodes);
    const int columns = 2 * countOf(grid.ports);
    const LinearSystem system(countOf(grid.nodes), grid.entries);
    std::vector<float> rest = rowsOf(grid, portRows, system.solve(grid.currents), 0, 0);
    std::vector<float> response(rest.size() * columns);
    std::vector<float> reach(grid.ports.size());
    for (int column = 0; column < columns; ++column) {
        const Complex unit = column % 2 == 0 ? Complex(1, 0) : Complex(0, 1);
        std::vector<Complex> currents(grid.nodes.size());
        grid.ports[column / 2].drawn.draw(unit, currents);
        const std::vector<float> values =
            rowsOf(grid, portRows, system.solve(currents), column / 2, unit);
        for (int row = 0; row < countOf(rest); ++row) {
            response[(row / tileRows * columns + column) * tileRows + row % tileRows] = values[row];
        }
        for (int row = 0; row < voltageRows; ++row) {
            reach[column / 2] = std::max(reach[column / 2], std::abs(values[row]));
        }
    }
    host.keep(host.root.grid.rest, std::move(rest));
    host.keep(host.root.grid.response, std::move(response));
    return reach;
}

} // namespace loadline
