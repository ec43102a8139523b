#include "app/sound.h"

#include "app/games.h"

void sound_tick(Session *session) {
    const SharedSettings *shared = &session->settings.shared;
    if (shared->sound && session->host->is_window && !session->has_tried_speakers) {
        Error error;
        session->has_tried_speakers = true;
        session->mixer = mixer_open(false, &error);
        if (session->mixer == NULL) {
            warn("%s; going on in silence", error.message);
        }
    }
    if (session->mixer == NULL) {
        return;
    }
    const bool is_paused =
        shared->pause || (session->scene->game != NULL && games_state(session) == GAME_PAUSED);
    if (shared->sound && !is_paused && session->scene->play != NULL) {
        session->scene->play(session->state, session->mixer);
    }
    const Camera camera = session_camera(session);
    const float volume = shared->volume * powf(10, session->scene->decibels / 20);
    mixer_tick(session->mixer,
               (Listener){camera.ear, camera.forward, camera.up, shared->sound ? volume : 0});
}
