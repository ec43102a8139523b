#include "adapters.h"

const NearestPeer NANOFLANN_PEER = {.name = "nanoflann", .missing = "install libnanoflann-dev"};
