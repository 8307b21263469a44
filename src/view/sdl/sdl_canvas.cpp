// The only file that calls SDL and GL. SDL gives the window and its context. Triangles go straight to GL, because SDL's
// own renderer copies a vertex for every index, which would be most of a frame's work.
#define GL_GLEXT_PROTOTYPES
#include <GLES2/gl2.h>
#include <GLES2/gl2ext.h>
#include <SDL.h>

#include <cstddef>
#include <cstring>
#include <utility>
#include <vector>

#include "view/draw/canvas.hpp"

// SDL does without the GL functions that it cannot look up: see cmake/sdl.cmake.
extern "C" void (*no_gl_function(const char* /*name*/))() { return nullptr; }

namespace view {
namespace {

enum Attribute : GLuint { kPosition, kColour, kUv };

constexpr const char* kVertexShader = R"(
uniform vec2 per_pixel;
attribute vec2 position;
attribute vec4 colour;
attribute vec2 uv;
varying vec4 tint;
varying vec2 at;
void main() {
  gl_Position = vec4(position * per_pixel + vec2(-1, 1), 0, 1);
  tint = colour;
  at = uv;
})";

// MeshVertex::on_screen, with the spread in `uv`.
constexpr const char* kGroundShader = R"(
uniform vec2 per_pixel;
uniform vec4 corner_and_right;
uniform vec2 zoom_and_opacity;
attribute vec2 position;
attribute vec4 colour;
attribute vec2 uv;
varying vec4 tint;
void main() {
  vec2 right = corner_and_right.zw;
  vec2 away = (position - corner_and_right.xy) * zoom_and_opacity.x + uv;
  gl_Position = vec4(vec2(dot(away, right), right.x * away.y - right.y * away.x) * per_pixel + vec2(-1, 1), 0, 1);
  tint = colour * zoom_and_opacity.y;
})";

constexpr const char* kFlatShader = R"(
varying mediump vec4 tint;
void main() { gl_FragColor = tint; })";

// Medium precision cannot address every pixel of a large texture.
constexpr const char* kTexturedShader = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D picture;
varying vec4 tint;
varying vec2 at;
void main() { gl_FragColor = texture2D(picture, at) * tint; })";

class Program {
 public:
  Program(const char* vertex_shader, const char* fragment_shader) : name_(glCreateProgram()) {
    attach(GL_VERTEX_SHADER, vertex_shader);
    attach(GL_FRAGMENT_SHADER, fragment_shader);
    glBindAttribLocation(name_, kPosition, "position");
    glBindAttribLocation(name_, kColour, "colour");
    glBindAttribLocation(name_, kUv, "uv");
    glLinkProgram(name_);
    if (linked()) per_pixel_ = uniform("per_pixel");
  }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(name_); }

  bool linked() const {
    GLint status = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &status);
    return status == GL_TRUE;
  }

  GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

  void use(PixelRect viewport) const {
    glUseProgram(name_);
    const std::pair size(viewport.width, viewport.height);
    if (std::exchange(size_, size) != size) glUniform2f(per_pixel_, 2.0F / viewport.width, -2.0F / viewport.height);
  }

 private:
  void attach(GLenum kind, const char* source) const {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(name_, shader);
    // It lasts as long as the program.
    glDeleteShader(shader);
  }

  GLuint name_;
  GLint per_pixel_ = -1;
  mutable std::pair<int, int> size_;
};

class GlTexture final : public Texture {
 public:
  // WebGL clears a texture that is given no pixels.
  GlTexture(int width, int height) {
    glGenTextures(1, &name_);
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  }
  ~GlTexture() override { glDeleteTextures(1, &name_); }

  void write(PixelRect area, std::span<const Colour> pixels) override {
    bind();
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels.data());
  }

  void bind() const { glBindTexture(GL_TEXTURE_2D, name_); }

 private:
  GLuint name_ = 0;
};

// NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
const void* as_pointer(size_t offset) { return reinterpret_cast<const void*>(offset); }

class Buffer {
 public:
  explicit Buffer(GLenum target) : target_(target) { glGenBuffers(1, &name_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { glDeleteBuffers(1, &name_); }

  void bind() const { glBindBuffer(target_, name_); }
  // Leaves it bound.
  void replace(const void* data, size_t bytes, GLenum usage) const {
    bind();
    glBufferData(target_, static_cast<GLsizeiptr>(bytes), data, usage);
  }

 private:
  GLenum target_;
  GLuint name_ = 0;
};

// How a buffer's vertices are laid out, told to GL once. Both kinds of vertex begin with their position.
class Layout {
 public:
  Layout(const Buffer& vertices, GLsizei stride, size_t colour, size_t uv, GLenum uv_type) {
    glGenVertexArraysOES(1, &name_);
    bind();
    vertices.bind();
    for (const Attribute attribute : {kPosition, kColour, kUv}) glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(kPosition, 2, GL_FLOAT, GL_FALSE, stride, nullptr);
    glVertexAttribPointer(kColour, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, as_pointer(colour));
    glVertexAttribPointer(kUv, 2, uv_type, uv_type != GL_FLOAT, stride, as_pointer(uv));
  }
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;
  ~Layout() { glDeleteVertexArraysOES(1, &name_); }

  // Before the indices are bound, which it would replace.
  void bind() const { glBindVertexArrayOES(name_); }

 private:
  GLuint name_ = 0;
};

class GlTriangles final : public KeptTriangles {
 public:
  GlTriangles(const Program& program, const PixelRect& viewport) : program_(program), viewport_(viewport) {}

  void reserve(size_t vertices) override { vertices_.replace(nullptr, vertices * sizeof(MeshVertex), GL_STATIC_DRAW); }

  void write_vertices(size_t first, std::span<const MeshVertex> vertices) override {
    vertices_.bind();
    glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(first * sizeof(MeshVertex)),
                    static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data());
  }

  void write_indices(size_t list, std::span<const int> indices) override {
    while (lists_.size() <= list) lists_.push_back(std::make_unique<Buffer>(GL_ELEMENT_ARRAY_BUFFER));
    lists_[list]->replace(indices.data(), indices.size_bytes(), GL_DYNAMIC_DRAW);
  }

  void draw(IndexRange range, const Projection& projection, float opacity) override {
    program_.use(viewport_);
    glUniform4f(corner_and_right_, projection.corner.x, projection.corner.y, projection.right.x, projection.right.y);
    glUniform2f(zoom_and_opacity_, projection.pixels_per_metre, opacity);
    layout_.bind();
    lists_[range.list]->bind();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                   as_pointer(range.first * sizeof(int)));
  }

 private:
  const Program& program_;
  const PixelRect& viewport_;  // the canvas's
  GLint corner_and_right_ = program_.uniform("corner_and_right");
  GLint zoom_and_opacity_ = program_.uniform("zoom_and_opacity");
  Buffer vertices_{GL_ARRAY_BUFFER};
  Layout layout_{vertices_, sizeof(MeshVertex), offsetof(MeshVertex, colour), offsetof(MeshVertex, spread_px),
                 GL_FLOAT};
  std::vector<std::unique_ptr<Buffer>> lists_;
};

// SDL's video, with a window and a current context unless something has failed.
struct Screen {
  Screen() {
    // The page owns all input. The canvas never has the focus, so SDL hears no keys there.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    if (SDL_VideoInit(nullptr) != 0) return;
    // SDL listens for this on the whole document, and cancels the event unless it is ignored.
    SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
    if (window != nullptr) context = SDL_GL_CreateContext(window);
  }
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() {
    if (context != nullptr) SDL_GL_DeleteContext(context);
    if (window != nullptr) SDL_DestroyWindow(window);
    SDL_VideoQuit();
  }

  SDL_Window* window = nullptr;
  SDL_GLContext context = nullptr;
};

class SdlCanvas final : public Canvas {
 public:
  explicit SdlCanvas(std::unique_ptr<Screen> screen) : screen_(std::move(screen)) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  bool works() const { return flat_.linked() && textured_.linked() && ground_.linked(); }

  std::unique_ptr<Texture> make_texture(int width, int height) override {
    return std::make_unique<GlTexture>(width, height);
  }

  std::unique_ptr<KeptTriangles> make_kept_triangles() override {
    return std::make_unique<GlTriangles>(ground_, viewport_);
  }

  void begin_frame(int width, int height, Colour background) override {
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (width != width_ || height != height_) SDL_SetWindowSize(screen_->window, width, height);
    width_ = width;
    height_ = height;
    glClearColor(background.r / 255.0F, background.g / 255.0F, background.b / 255.0F, background.a / 255.0F);
    glClear(GL_COLOR_BUFFER_BIT);
  }

  void begin_view(PixelRect viewport) override {
    viewport_ = viewport;
    glViewport(viewport.x, height_ - viewport.y - viewport.height, viewport.width, viewport.height);
  }

  void draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) override {
    layout_.bind();
    indices_.replace(indices.data(), indices.size_bytes(), GL_STREAM_DRAW);
    draw_with_bound_indices(texture, vertices, indices.size());
  }

  void draw_quads(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) override {
    layout_.bind();
    if (indices.size() > quad_index_count_) {
      quad_indices_.replace(indices.data(), indices.size_bytes(), GL_STATIC_DRAW);
      quad_index_count_ = indices.size();
    }
    quad_indices_.bind();
    draw_with_bound_indices(texture, vertices, indices.size());
  }

  // The browser shows the picture when the page's script returns.
  void end_frame() override {}

 private:
  void draw_with_bound_indices(const Texture* texture, std::span<const Vertex> vertices, size_t count) {
    (texture != nullptr ? textured_ : flat_).use(viewport_);
    if (texture != nullptr) static_cast<const GlTexture*>(texture)->bind();
    vertices_.replace(vertices.data(), vertices.size_bytes(), GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, nullptr);
  }

  std::unique_ptr<Screen> screen_;
  Program flat_{kVertexShader, kFlatShader};
  Program textured_{kVertexShader, kTexturedShader};
  Program ground_{kGroundShader, kFlatShader};
  Buffer vertices_{GL_ARRAY_BUFFER};
  Layout layout_{vertices_, sizeof(Vertex), offsetof(Vertex, colour), offsetof(Vertex, uv), GL_UNSIGNED_SHORT};
  Buffer indices_{GL_ELEMENT_ARRAY_BUFFER};
  Buffer quad_indices_{GL_ELEMENT_ARRAY_BUFFER};
  size_t quad_index_count_ = 0;
  PixelRect viewport_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace

core::Result<std::unique_ptr<Canvas>> open_sdl_canvas() {
  auto screen = std::make_unique<Screen>();
  if (screen->context == nullptr) return core::Error{SDL_GetError()};
  for (const char* needed : {"OES_element_index_uint", "OES_vertex_array_object"}) {
    if (std::strstr(reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS)), needed) == nullptr)
      return core::Error{std::string("WebGL lacks ") + needed + "."};
  }
  auto canvas = std::make_unique<SdlCanvas>(std::move(screen));
  if (!canvas->works()) return core::Error{"WebGL could not link a shader."};
  return std::unique_ptr<Canvas>(std::move(canvas));
}

}  // namespace view
