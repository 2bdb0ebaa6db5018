#include "engine/site/server_layout.h"

#include "engine/core/names.h"

#include <cmath>

namespace loadline {
namespace {

using kernel::phases;
using PhaseCounts = ServerLayout::PhaseCounts;

/// One model of a data centre, with the GPUs that it needs in each second.
struct Tenant {
    int index = 0;
    int gpusPerServer = 1;
    std::vector<int> gpus;

    int serversFor(int count) const { return (count + gpusPerServer - 1) / gpusPerServer; }
};

std::vector<Tenant> tenantsOf(const ResolvedSite& scenario, int centre, double scale) {
    const Site& site = scenario.site();
    std::vector<Tenant> tenants;
    for (int index = 0; index < countOf(scenario.models); ++index) {
        const SiteModel& model = scenario.models[index];
        if (model.centre != centre) {
            continue;
        }
        Tenant& tenant = tenants.emplace_back(Tenant{index, model.gpusPerServer});
        const double replicas = std::nearbyint(model.replicas * scale);
        for (const double share : replicaShares(site.ramps, model.label, site.seconds)) {
            const int gpus =
                static_cast<int>(std::nearbyint(replicas * share)) * model.gpusPerReplica;
            tenant.gpus.push_back(site.wholeServers ? tenant.serversFor(gpus) * model.gpusPerServer
                                                    : gpus);
        }
    }
    return tenants;
}

/// Deals out servers to the phases in turn. The last may be part full.
PhaseCounts dealt(int gpus, int gpusPerServer, int firstPhase) {
    const int full = gpus / gpusPerServer;
    PhaseCounts counts{};
    for (int turn = 0; turn < phases; ++turn) {
        counts.at((firstPhase + turn) % phases) =
            (full + phases - 1 - turn) / phases * gpusPerServer +
            (full % phases == turn ? gpus % gpusPerServer : 0);
    }
    return counts;
}

/// Takes servers from phase A on. Those that a phase lacks come from the one with the most left.
PhaseCounts claim(int servers, PhaseCounts& pool) {
    PhaseCounts taken = dealt(servers, 1, 0);
    for (int phase = 0; phase < phases; ++phase) {
        taken.at(phase) = std::min(taken.at(phase), pool.at(phase));
        pool.at(phase) -= taken.at(phase);
        servers -= taken.at(phase);
    }
    for (; servers > 0; --servers) {
        const auto fullest = std::ranges::max_element(pool) - pool.begin();
        --pool.at(fullest);
        ++taken.at(fullest);
    }
    return taken;
}

void placeInTurn(ServerLayout& layout, const std::vector<Tenant>& tenants) {
    const std::size_t models = layout.firstPhases.size();
    int servers = 0;
    for (const Tenant& tenant : tenants) {
        const int first = layout.firstPhases[tenant.index] = servers % phases;
        for (std::size_t second = 0; second < tenant.gpus.size(); ++second) {
            layout.gpus[second * models + tenant.index] =
                dealt(tenant.gpus[second], tenant.gpusPerServer, first);
        }
        servers += tenant.serversFor(tenant.gpus.front());
    }
}

void placeInPool(ServerLayout& layout, const std::vector<Tenant>& tenants, int capacity) {
    const std::size_t models = layout.firstPhases.size();
    const int servers =
        std::ranges::min_element(tenants, {}, &Tenant::gpusPerServer)->serversFor(capacity);
    for (std::size_t second = 0; second < tenants.front().gpus.size(); ++second) {
        PhaseCounts pool = dealt(servers, 1, 0);
        for (const Tenant& tenant : tenants) {
            std::ranges::transform(claim(tenant.serversFor(tenant.gpus[second]), pool),
                                   layout.gpus[second * models + tenant.index].begin(),
                                   [&tenant](int count) { return count * tenant.gpusPerServer; });
        }
    }
}

} // namespace

ServerLayout layOutServers(const ResolvedSite& scenario, double scale) {
    const Site& site = scenario.site();
    const std::vector<DataCentre> centres = centresOf(site);
    ServerLayout layout{std::vector<PhaseCounts>(scenario.models.size() * site.seconds),
                        std::vector<int>(scenario.models.size()),
                        std::vector<int>(centres.size() * site.seconds)};
    for (int centre = 0; centre < countOf(centres); ++centre) {
        const std::vector<Tenant> tenants = tenantsOf(scenario, centre, centre == 0 ? scale : 1);
        std::vector<int> stillNeeded(site.seconds + 1);
        for (int second = site.seconds - 1; second >= 0; --second) {
            for (const Tenant& tenant : tenants) {
                stillNeeded[second] += tenant.gpus[second];
            }
            stillNeeded[second] = std::max(stillNeeded[second], stillNeeded[second + 1]);
        }
        const int capacity = std::max(stillNeeded[0], centres[centre].gpuCapacity.value_or(0));
        for (int second = 0; second < site.seconds; ++second) {
            layout.room[second * centres.size() + centre] = capacity - stillNeeded[second];
        }
        if (site.wholeServers && !tenants.empty()) {
            placeInPool(layout, tenants, capacity);
        } else {
            placeInTurn(layout, tenants);
        }
    }
    return layout;
}

} // namespace loadline
