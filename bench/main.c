// The benchmark with its peers. Usage: benchmark PATH-OF-FOUNTAIN [PART]

#include "adapters.h"
#include "bench/bench.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    static const CollisionPeer *const COLLISION_PEERS[] = {&BULLET_PEER, &ODE_PEER};
    const Bench bench = {.out = stdout,
                         .program = argc > 1 ? argv[1] : "./fountain",
                         .divisor = 1,
                         .step_peer = &PARTICLE_API_PEER,
                         .collision_peers = COLLISION_PEERS,
                         .collision_peer_count = COUNT_OF(COLLISION_PEERS),
                         .nearest_peer = &NANOFLANN_PEER};
    Error error;
    if (!bench_run(&bench, argc > 2 ? argv[2] : NULL, &error)) {
        warn("%s", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
