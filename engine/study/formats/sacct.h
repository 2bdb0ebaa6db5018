#pragma once

#include "engine/project/importer.h"
#include "engine/study/records.h"

namespace loadline {

Match recogniseSacct(const Source& source);

struct SacctJob {
    study::AllocationRecord record;
    /// This is empty if sacct was not asked for it.
    std::string started;
    /// The cluster's name for the GPUs, such as "a100", if it tracks their type.
    std::string gpuType;
};

/// Reads the jobs in `sacct --parsable2` output. Steps lie inside their jobs, and are left out, as
/// are jobs that have not begun. Returns nothing if the file is something else.
std::optional<Result<std::vector<SacctJob>>> readSacctJobs(const Source& source,
                                                           Problems& warnings);

/// Returns the same jobs as a study's results.
std::optional<Result<study::Results>> readSacct(const Source& source, Problems& warnings);

} // namespace loadline
