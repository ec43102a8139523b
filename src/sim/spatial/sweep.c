#include "sim/spatial/sweep.h"

#include "sim/impacts.h"
#include "sim/spatial/pair_search.h"
#include "sim/subset.h"

enum { MAX_WAITING = 1024, MAX_LOOSE = 1024, MAX_BOUNCES = 16 };

/// Sorting the grid again takes about as long as testing this many pairs for each of its entries.
enum { TESTS_PER_SORT = 4 };

/// The work for one ball in a sort and search, one pair that touches, and one call of the handler.
/// A test of a pair is 1.
enum { WORK_OF_BALL = 12, WORK_OF_PAIR = 50, WORK_OF_HIT = 120 };

/// A particle is tested again if its path has shifted by more than this fraction of its radius. A
/// smaller shift can cause only a shallow overlap, which the next step finds.
#define TOLERATED_SHIFT 0.5f

/// Two entries of the grid.
typedef struct Pair {
    uint32_t a, b;
    float when;
} Pair;

typedef struct Search {
    PairSearch pairs;
    Particle *pool;
    SweepHandler handler;
    uint32_t round;
    uint32_t deflected; ///< in this round
    /// Entries that reach beyond their cells: those that are oversized, or deflected since the
    /// sort.
    uint32_t loose[MAX_LOOSE];
    uint32_t loose_count; ///< including any that there was no room for
    /// Pairs that touch, and have not yet been passed to the handler.
    Pair waiting[MAX_WAITING];
    uint32_t waiting_count;
} Search;

static MovingBall *ball_of(const Search *search, uint32_t entry) {
    return &search->pairs.grid.balls[search->pairs.grid.labels[entry].ball];
}

static int64_t work_done(const Search *search) {
    return search->pairs.work + (search->handler.work != NULL ? *search->handler.work : 0);
}

static bool can_go_on(const Search *search) {
    return work_done(search) < MAX_WORK;
}

static void add_loose(Search *search, uint32_t entry) {
    if (search->loose_count < MAX_LOOSE) {
        search->loose[search->loose_count] = entry;
    }
    search->loose_count++;
}

// ---- Handling pairs -----------------------------------------------------------------------------

/// Shellsort. The library's qsort may allocate memory, which a step never does.
static void sort_by_time(Pair *pairs, uint32_t count) {
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (uint32_t i = gap; i < count; i++) {
            const Pair pair = pairs[i];
            uint32_t j = i;
            for (; j >= gap && pairs[j - gap].when > pair.when; j -= gap) {
                pairs[j] = pairs[j - gap];
            }
            pairs[j] = pair;
        }
    }
}

/// Stores a particle's new move. If it differs much from the old one, the next round tests it
/// again.
static void update_move(Search *search, uint32_t entry) {
    MovingBall *ball = ball_of(search, entry);
    const Particle *particle = &search->pool[ball->record];
    ball->move = search->handler.move_of(search->handler.context, particle);
    SweepEntry *tested = &search->pairs.grid.entries[entry];
    const float shift = vec3_distance(particle->position, vec3_of(tested->sphere)) +
                        vec3_distance(ball->move, vec3_of(tested->move));
    if (shift > TOLERATED_SHIFT * particle->radius) {
        *tested = sweep_entry(particle, ball->move);
        if (ball->round <= search->round) {
            ball->round = search->round + 1;
            search->deflected++;
            add_loose(search, entry);
        }
    }
}

/// Computes a pair's hit again, because an earlier hit may have changed either particle.
static SweepHit hit_of(const Search *search, Pair pair) {
    const MovingBall *a = ball_of(search, pair.a);
    const MovingBall *b = ball_of(search, pair.b);
    SweepHit hit = {&search->pool[a->record], &search->pool[b->record], a->move, b->move,
                    .round = search->round};
    const Vec3 offset = vec3_subtract(hit.a->position, hit.b->position);
    const Vec3 move = vec3_subtract(a->move, b->move);
    hit.when = time_of_impact(offset, move, hit.a->radius + hit.b->radius);
    hit.normal = vec3_normalise(vec3_along(offset, move, smaller(hit.when, 1)));
    return hit;
}

/// Whether the two would overlap deeply by the end of the step.
static bool is_deep(const SweepHit *hit) {
    const float closing = vec3_dot(vec3_subtract(hit->b_move, hit->a_move), hit->normal);
    return hit->when <= 1 &&
           closing * (1 - hit->when) > TOLERATED_SHIFT * smaller(hit->a->radius, hit->b->radius);
}

/// One bounce is nearly always enough. More are needed if the scenery blocks one of the particles.
static void visit_pair(Search *search, Pair pair) {
    SweepHit hit = hit_of(search, pair);
    bool is_unsettled = hit.when <= 1;
    search->pairs.work += WORK_OF_PAIR;
    for (int i = 0; i < MAX_BOUNCES && is_unsettled && can_go_on(search); i++) {
        search->pairs.work += WORK_OF_HIT;
        if (!search->handler.on_hit(search->handler.context, &hit)) {
            return;
        }
        update_move(search, pair.a);
        update_move(search, pair.b);
        hit = hit_of(search, pair);
        is_unsettled = is_deep(&hit);
    }
}

static void visit_waiting(Search *search) {
    sort_by_time(search->waiting, search->waiting_count);
    for (uint32_t i = 0; i < search->waiting_count; i++) {
        visit_pair(search, search->waiting[i]);
    }
    search->waiting_count = 0;
}

// ---- Finding pairs ------------------------------------------------------------------------------

static bool is_due(const Search *search, uint32_t entry) {
    return ball_of(search, entry)->round >= search->round;
}

/// Whether `a` should report this pair. In round 0, if either ball is oversized, the larger one
/// reports it.
static bool should_report(const Search *search, uint32_t a, uint32_t b) {
    const SweepGrid *grid = &search->pairs.grid;
    if (search->round > 0) {
        return a != b && (is_due(search, a) || is_due(search, b));
    }
    if (!sweep_grid_is_oversized(grid, a)) {
        return !sweep_grid_is_oversized(grid, b);
    }
    const float excess = grid->entries[a].move[W] - grid->entries[b].move[W];
    return excess > 0 || (excess == 0 && a < b);
}

static void add_pair(void *context, uint32_t a, uint32_t b) {
    Search *search = context;
    if (!should_report(search, a, b)) {
        return;
    }
    const SweepEntry *one = &search->pairs.grid.entries[a];
    const SweepEntry *other = &search->pairs.grid.entries[b];
    const float when =
        time_of_impact(vec3_of(one->sphere - other->sphere), vec3_of(one->move - other->move),
                       one->sphere[W] + other->sphere[W]);
    search->waiting[search->waiting_count++] = (Pair){a, b, when};
    if (search->waiting_count == MAX_WAITING) {
        visit_waiting(search);
    }
}

static void sort_and_search(Search *search) {
    sweep_grid_sort(&search->pairs.grid, search->pool);
    search->loose_count = 0;
    search->pairs.work += (int64_t)WORK_OF_BALL * search->pairs.grid.count;
    for (uint32_t a = 0; a < search->pairs.grid.count && can_go_on(search); a++) {
        if (sweep_grid_is_oversized(&search->pairs.grid, a)) {
            add_loose(search, a);
            pair_search_all_in_reach(&search->pairs, a);
        } else if (search->round == 0) {
            pair_search_half_of_neighbours(&search->pairs, a);
        } else if (is_due(search, a)) {
            pair_search_all_in_reach(&search->pairs, a);
        }
    }
}

/// A later round without a sort. Loose entries may have left their cells, so each is also tested
/// against every other loose entry.
static void search_from_loose(Search *search) {
    const uint32_t count = search->loose_count;
    for (uint32_t i = 0; i < count && can_go_on(search); i++) {
        const uint32_t a = search->loose[i];
        if (is_due(search, a)) {
            pair_search_all_in_reach(&search->pairs, a);
            for (uint32_t j = 0; j < count; j++) {
                pair_search_one(&search->pairs, a, search->loose[j]);
            }
        }
    }
}

static void search_round(Search *search) {
    const uint64_t loose_tests = (uint64_t)search->deflected * search->loose_count;
    search->deflected = 0;
    if (search->round == 0 || search->loose_count > MAX_LOOSE ||
        loose_tests > (uint64_t)TESTS_PER_SORT * search->pairs.grid.count) {
        sort_and_search(search);
    } else {
        search_from_loose(search);
    }
    pair_search_flush(&search->pairs);
    visit_waiting(search);
}

/// Chooses how many particles the next search takes, after one that took `taken` of `all`.
static uint32_t next_subset_size(size_t taken, size_t all, int64_t work) {
    if (work >= MAX_WORK) {
        return (uint32_t)(taken * 3 / 4);
    }
    const size_t size = work < MAX_WORK / 2 ? taken + taken / 16 + 1 : taken;
    return size >= all ? 0 : (uint32_t)size;
}

void sweep_visit(SweepGrid *grid, const ParticleList *list, SweepHandler handler) {
    size_t wanted = grid->subset_size == 0 ? list->count : grid->subset_size;
    wanted = wanted < SWEEP_MAX_BALLS ? wanted : SWEEP_MAX_BALLS;
    const Subset subset = subset_of(list->count, wanted);
    grid->count = 0;
    for (const Particle *particle = list->head; particle != NULL; particle = particle->next) {
        particle_list_prefetch(particle);
        if (particle->age >= particle->solid_age && subset_includes(subset, particle->id)) {
            grid->balls[grid->count++] =
                (MovingBall){.move = handler.move_of(handler.context, particle),
                             .record = (uint32_t)(particle - list->pool)};
        }
    }
    Search search = {.pairs = {.grid = *grid, .context = &search, .found = add_pair},
                     .pool = list->pool,
                     .handler = handler};
    if (grid->count >= 2) {
        do {
            search_round(&search);
        } while (search.deflected > 0 && ++search.round < SWEEP_MAX_ROUNDS && can_go_on(&search));
    }
    *grid = search.pairs.grid;
    const bool took_all = wanted >= list->count && can_go_on(&search);
    grid->subset_size = took_all ? 0 : next_subset_size(wanted, list->count, work_done(&search));
}
