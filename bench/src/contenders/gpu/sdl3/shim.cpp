// The calls that the scenes make on SDL3's renderer. `mod.rs` declares the same list.
// Colours and pixels are the bytes R, G, B and A.

#include <SDL3/SDL.h>

#include <cstdio>
#include <cstdlib>

struct Target {
  SDL_Renderer* renderer = nullptr;
  SDL_Texture* page = nullptr;
  // The driver `gpu` has a device, and `opengl` has a window, which is never shown.
  SDL_GPUDevice* device = nullptr;
  SDL_Window* window = nullptr;

  ~Target() {
    if (renderer) SDL_DestroyRenderer(renderer);
    if (device) SDL_DestroyGPUDevice(device);
    if (window) SDL_DestroyWindow(window);
    SDL_Quit();
  }
};

static void check(bool succeeded, const char* step) {
  if (!succeeded) {
    std::fprintf(stderr, "SDL3 failed to %s: %s\n", step, SDL_GetError());
    std::exit(EXIT_FAILURE);
  }
}

template <typename Function>
static Function* gl(const char* name) {
  return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
}

extern "C" {

Target* sdl_new() { return new Target; }

void sdl_delete(Target* t) { delete t; }

const char* sdl_error() { return SDL_GetError(); }

bool sdl_open(Target* t, bool vulkan, int width, int height) {
  SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetLogPriorities(SDL_LOG_PRIORITY_WARN);
  if (!SDL_Init(SDL_INIT_VIDEO)) return false;
  if (vulkan) {
    // The driver `vulkan` is no faster, and cannot submit offscreen without waiting.
    t->device = SDL_CreateGPUDevice(SDL_GPU_SHADERFORMAT_SPIRV, false, "vulkan");
    if (t->device) t->renderer = SDL_CreateGPURenderer(t->device, nullptr);
  } else {
    t->window = SDL_CreateWindow("", 16, 16, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    if (t->window) t->renderer = SDL_CreateRenderer(t->window, "opengl");
  }
  if (!t->renderer) return false;
  auto* pixels = SDL_CreateTexture(t->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, width, height);
  check(pixels && SDL_SetRenderTarget(t->renderer, pixels), "make the target");
  return true;
}

const char* sdl_adapter(Target* t) {
  if (t->device) {
    return SDL_GetStringProperty(SDL_GetGPUDeviceProperties(t->device), SDL_PROP_GPU_DEVICE_NAME_STRING, "unnamed");
  }
  constexpr unsigned GL_RENDERER = 0x1f01;
  return gl<const char*(unsigned)>("glGetString")(GL_RENDERER);
}

void sdl_make_page(Target* t, int width, int height, bool bilinear) {
  t->page = SDL_CreateTexture(t->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  check(t->page, "make the atlas");
  SDL_SetTextureBlendMode(t->page, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(t->page, bilinear ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST);
  // Otherwise SDL reads through every call's vertices to see whether they wrap.
  SDL_SetRenderTextureAddressMode(t->renderer, SDL_TEXTURE_ADDRESS_CLAMP, SDL_TEXTURE_ADDRESS_CLAMP);
}

void sdl_upload(Target* t, const uint8_t* pixels) {
  check(SDL_UpdateTexture(t->page, nullptr, pixels, 4 * t->page->w), "fill the atlas");
}

void sdl_clear(Target* t, const uint8_t* color) {
  SDL_SetRenderDrawColor(t->renderer, color[0], color[1], color[2], color[3]);
  SDL_RenderClear(t->renderer);
}

void sdl_draw(Target* t, const SDL_Vertex* v, int vertex_count, const uint16_t* indices, int index_count) {
  check(SDL_RenderGeometryRaw(t->renderer, t->page, &v->position.x, sizeof *v, &v->color, sizeof *v, &v->tex_coord.x,
                              sizeof *v, vertex_count, indices, index_count, sizeof *indices),
        "draw");
}

void sdl_hand_over(Target* t) {
  if (t->device) {
    // With no window, presenting only submits the command buffer.
    check(SDL_RenderPresent(t->renderer), "submit a frame");
  } else {
    check(SDL_FlushRenderer(t->renderer), "submit a frame");
    gl<void()>("glFlush")();
  }
}

void sdl_finish(Target* t) {
  if (t->device) {
    check(SDL_WaitForGPUIdle(t->device), "finish a frame");
  } else {
    gl<void()>("glFinish")();
  }
}

void sdl_read(Target* t, uint8_t* pixels) {
  SDL_Surface* read = SDL_RenderReadPixels(t->renderer, nullptr);
  check(read && SDL_ConvertPixels(read->w, read->h, read->format, read->pixels, read->pitch, SDL_PIXELFORMAT_RGBA32,
                                  pixels, 4 * read->w),
        "read the target");
  SDL_DestroySurface(read);
}

}  // extern "C"
