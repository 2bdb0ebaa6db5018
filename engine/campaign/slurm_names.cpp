#include "engine/campaign/slurm_names.h"

#include "engine/core/names.h"
#include "engine/core/sha256.h"

#include <set>

namespace loadline::campaign {

std::string idFrom(const std::string& name, const std::string& otherwise) {
    constexpr std::size_t longest = 40;
    std::string id;
    for (const char letter : lowered(name)) {
        const bool isKept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (isKept || (!id.empty() && id.back() != '-')) {
            id += isKept ? letter : '-';
        }
    }
    id.resize(id.substr(0, longest).find_last_not_of('-') + 1);
    return id.empty() ? otherwise : id;
}

std::string idOf(const Campaign& campaign) {
    return idFrom(campaign.id.empty() ? campaign.name : campaign.id,
                  sha256(campaign.name).substr(0, 6));
}

void fillIds(std::vector<CampaignTask>& tasks) {
    std::set<std::string> taken;
    for (const bool arePinned : {true, false}) {
        for (CampaignTask& task : tasks) {
            if (task.id.empty() == arePinned) {
                continue;
            }
            // A digest of the name, unlike a count, stays as it is when other tasks come and go.
            const std::string digest = sha256(task.name).substr(0, 6);
            task.id = idFrom(arePinned ? task.id : task.name, digest);
            while (!taken.insert(task.id).second) {
                task.id = task.id.substr(0, 32) + "-" + sha256(task.name + task.id).substr(0, 6);
            }
        }
    }
}

std::string slurmNameOf(const std::string& campaignId, const std::string& jobId) {
    return slurmPrefix + campaignId + "." + jobId;
}

std::string campaignIdIn(const std::string& slurmName) {
    return slurmName.substr(0, slurmName.find('.')).substr(std::string_view(slurmPrefix).size());
}

} // namespace loadline::campaign
