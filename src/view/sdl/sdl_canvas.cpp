// The only file that calls SDL.
#include <SDL.h>

#include "view/canvas.hpp"

namespace view {
namespace {

SDL_BlendMode premultiplied_blend() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

class SdlTexture final : public Texture {
 public:
  SdlTexture(SDL_Renderer* renderer, int width, int height)
      : texture_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height)) {
    SDL_SetTextureBlendMode(texture_, premultiplied_blend());
    SDL_SetTextureScaleMode(texture_, SDL_ScaleModeLinear);
  }
  ~SdlTexture() override { SDL_DestroyTexture(texture_); }

  void write(PixelRect area, std::span<const Colour> pixels) override {
    const SDL_Rect rect = {area.x, area.y, area.width, area.height};
    SDL_UpdateTexture(texture_, &rect, pixels.data(), area.width * static_cast<int>(sizeof(Colour)));
  }

  SDL_Texture* get() const { return texture_; }

 private:
  SDL_Texture* texture_;
};

class SdlCanvas final : public Canvas {
 public:
  SdlCanvas(SDL_Window* window, SDL_Renderer* renderer) : window_(window), renderer_(renderer) {
    SDL_SetRenderDrawBlendMode(renderer_, premultiplied_blend());
  }
  ~SdlCanvas() override {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    SDL_VideoQuit();
  }

  std::unique_ptr<Texture> make_texture(int width, int height) override {
    return std::make_unique<SdlTexture>(renderer_, width, height);
  }

  void begin_frame(int width, int height, Colour background) override {
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (width != width_ || height != height_) SDL_SetWindowSize(window_, width, height);
    width_ = width;
    height_ = height;
    SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, background.a);
    SDL_RenderClear(renderer_);
  }

  void begin_view(PixelRect viewport) override {
    const SDL_Rect rect = {viewport.x, viewport.y, viewport.width, viewport.height};
    SDL_RenderSetViewport(renderer_, &rect);
  }

  void draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) override {
    static_assert(sizeof(Colour) == sizeof(SDL_Color));
    constexpr int kStride = sizeof(Vertex);
    const Vertex& first = vertices.front();
    SDL_RenderGeometryRaw(renderer_, texture != nullptr ? static_cast<const SdlTexture*>(texture)->get() : nullptr,
                          &first.position.x, kStride, reinterpret_cast<const SDL_Color*>(&first.colour), kStride,
                          &first.uv.x, kStride, static_cast<int>(vertices.size()), indices.data(),
                          static_cast<int>(indices.size()), sizeof(int));
  }

  void end_frame() override { SDL_RenderPresent(renderer_); }

 private:
  SDL_Window* window_;
  SDL_Renderer* renderer_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace

core::Result<std::unique_ptr<Canvas>> open_sdl_canvas() {
  // The page owns all input. The canvas never has the focus, so SDL hears no keys there.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  if (SDL_VideoInit(nullptr) != 0) return core::Error{SDL_GetError()};
  // SDL listens for this on the whole document, and cancels the event unless it is ignored.
  SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_Window* window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  SDL_Renderer* renderer = window != nullptr ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : nullptr;
  if (renderer == nullptr) {
    core::Error error = {SDL_GetError()};
    SDL_VideoQuit();
    return error;
  }
  return std::unique_ptr<Canvas>(std::make_unique<SdlCanvas>(window, renderer));
}

}  // namespace view
