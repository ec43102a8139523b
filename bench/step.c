// Times the fountain's step beside a list with one malloc a particle.
//
// The two run the same seed through the same emitter and the same particle_update, so they hold the
// same particles, which is checked. Each first runs for many lifetimes, as a fountain that has been
// left on does. They are then timed in turns, so that both meet the same conditions.

#include "scenes/fountain/step.h"
#include "bench.h"

#include "core/clock.h"
#include "scenes/fountain/emitter.h"

#include <stdio.h>
#include <stdlib.h>

enum { LIVE = 100000, CHURN_STEPS = 3000, ROUNDS = 15, STEPS_PER_ROUND = 100 };

typedef struct Record {
    Particle particle;
    Looks looks;
} Record;

/// The list that students usually write.
typedef struct MallocList {
    Fountain nursery; ///< whose own list holds each step's births, until they are copied out
    Particle *head;
    Particle **tail;
    size_t count;
} MallocList;

static void malloc_list_step(MallocList *list) {
    Fountain *nursery = &list->nursery;
    nursery->impacts.count = 0;
    emitter_step(nursery);
    for (const Particle *born = nursery->particles.head; born != NULL; born = born->next) {
        Record *record = aligned_alloc(alignof(Record), sizeof *record);
        if (record == NULL) {
            abort();
        }
        *record = (Record){*born, *born->looks};
        record->particle.looks = &record->looks;
        record->particle.next = NULL;
        *list->tail = &record->particle;
        list->tail = &record->particle.next;
        list->count++;
    }
    particle_list_clear(&nursery->particles);

    Particle **link = &list->head;
    while (*link != NULL) {
        Particle *particle = *link;
        if (particle_update(particle, nursery)) {
            link = &particle->next;
        } else {
            *link = particle->next;
            free(particle);
            list->count--;
        }
    }
    list->tail = link;
}

static void start(Fountain *fountain, float rate) {
    FountainSettings settings = fountain_default_settings();
    settings.obstacles = false;
    settings.rate = rate;
    settings.max_particles = 10 * LIVE;
    Error error;
    if (!fountain_configure(fountain, &settings, &error)) {
        abort();
    }
    fountain_reset(fountain, 1);
}

/// The rate at which LIVE particles are alive once births and deaths balance.
static float find_rate(void) {
    const float trial_rate = 1000;
    Fountain trial = {0};
    start(&trial, trial_rate);
    for (int step = 0; step < CHURN_STEPS; step++) {
        fountain_step(&trial, NULL);
    }
    const float rate = trial_rate * LIVE / (float)trial.particles.count;
    fountain_free(&trial);
    return rate;
}

/// Prints a row, and returns the median.
static double report(const char *name, double nanoseconds[ROUNDS]) {
    const double middle = median(nanoseconds, ROUNDS);
    printf("  %-22s %7.2f ns a particle  (%.2f to %.2f)\n", name, middle, nanoseconds[0],
           nanoseconds[ROUNDS - 1]);
    return middle;
}

bool bench_step(void) {
    static Fountain pooled;
    static MallocList scattered = {.tail = &scattered.head};
    const float rate = find_rate();
    start(&pooled, rate);
    start(&scattered.nursery, rate);
    printf("Churning both lists for %d steps...\n", CHURN_STEPS);
    for (int step = 0; step < CHURN_STEPS; step++) {
        fountain_step(&pooled, NULL);
        malloc_list_step(&scattered);
    }

    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const double began = clock_seconds();
        for (int step = 0; step < STEPS_PER_ROUND; step++) {
            fountain_step(&pooled, NULL);
        }
        const double between = clock_seconds();
        for (int step = 0; step < STEPS_PER_ROUND; step++) {
            malloc_list_step(&scattered);
        }
        const double per_particle = 1e9 / STEPS_PER_ROUND / (double)scattered.count;
        ours[round] = (between - began) * per_particle;
        theirs[round] = (clock_seconds() - between) * per_particle;
    }

    if (particle_list_hash(&pooled.particles, 0) !=
        particle_list_hash(&(ParticleList){.head = scattered.head}, 0)) {
        fputs("The two lists do not hold the same particles.\n", stderr);
        return false;
    }
    printf("One step with %zu live particles, the median of %d rounds:\n", scattered.count, ROUNDS);
    const double fast = report("pooled list", ours);
    const double slow = report("malloc a particle", theirs);
    printf("The pooled list is %.1f times as fast (the target is 10).\n\n", slow / fast);
    return true;
}
