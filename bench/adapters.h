// The other libraries, each behind an adapter. A twin `*_none.c` stands in for one that is missing.
#pragma once

#include "bench/peers.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const StepPeer PARTICLE_API_PEER;
extern const CollisionPeer BULLET_PEER;
extern const CollisionPeer ODE_PEER;
extern const NearestPeer NANOFLANN_PEER;

#ifdef __cplusplus
}
#endif
