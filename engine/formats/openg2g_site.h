#pragma once

#include "engine/fleet/site_settings.h"
#include "engine/formats/json_input.h"

namespace loadline {

/// The folders, grid settings and training trace of an OpenG2G config.
SiteSettings readOpenG2gSite(const JsonView& config, Problems& problems);

} // namespace loadline
