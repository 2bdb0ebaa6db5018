#pragma once

#include "engine/io/attachment.h"
#include "engine/study/items.h"

namespace loadline {

Json freezeJson(const study::Freeze& freeze);
/// The JSON must be sound, as that of a built-in example is.
study::Freeze readFreeze(const JsonView& json);

/// A project saves a study's freeze and its results with it.
Attachments<Study> studyAttachments();

} // namespace loadline
