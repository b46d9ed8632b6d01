// How a caller stops the reading of a model.
#pragma once

#include <functional>

namespace nacre {

/// Asked now and then, on the thread that reads. Once it says yes, the reading ends with an Error. It may be empty.
using IsCancelled = std::function<bool()>;

} // namespace nacre
