#include "adapters.h"

const CollisionPeer ODE_PEER = {.name = "ODE", .missing = "install libode-dev"};
