#include "app/io/screenshot.h"

#include "frame.h"
#include "render/gl.h"

#include <stdlib.h>

/// A window must go on answering keys, so its pictures have a limit too; see `Canvas`.
#define WINDOW_ALLOWANCE (2 * CANVAS_WINDOW_ALLOWANCE)

bool screenshot_check(Session *session, Error *error) {
    return image_check_support(error) && session_start_graphics(session, error) &&
           (session->host->is_window || framebuffer_check_support(error));
}

bool screenshot_take(Session *session, const Image *image, bool is_best_quality, Error *error) {
    const Size size = image->size;
    const Size own_size = session->display.size;
    Canvas *canvas = session->display.canvas;
    // A window's back buffer will do in place of a target; a headless run has none.
    if (!framebuffer_create(&canvas->target.destination, size, 0) && !session->host->is_window) {
        return FAIL(error, "OpenGL cannot make a picture of %dx%d", size.width, size.height);
    }
    session->display.size = size;
    canvas->target.is_screenshot = is_best_quality;
    canvas->allowance = session->host->is_window ? WINDOW_ALLOWANCE : 0;
    frame_draw(session, false, glFinish);
    canvas->allowance = 0;
    canvas->target.is_screenshot = false;
    session->display.size = own_size;
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    framebuffer_destroy(&canvas->target.destination);
    // Blending leaves its own values in the alpha channel.
    for (int i = 0; i < size.width * size.height; i++) {
        image->pixels[i].a = 0xFF;
    }
    return true;
}

static bool write_png(Session *session, const Output *output, Error *error) {
    Image image;
    const bool is_written = image_create(&image, session->display.size, error) &&
                            screenshot_take(session, &image, true, error) &&
                            image_write(&image, output->stream, error);
    free(image.pixels);
    return output_is_ok(output, error) && is_written; // a full disk gives the clearer message
}

bool screenshot_save(Session *session, const char *name, Error *error) {
    Output output = {0};
    const bool saved = screenshot_check(session, error) && output_open(&output, name, error) &&
                       write_png(session, &output, error) && output_commit(&output, error);
    output_abandon(&output);
    return saved;
}
