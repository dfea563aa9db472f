// The calls that the scenes and cases make on Blend2D, flattened for Rust. `mod.rs` and `case.rs` declare
// the same list. Colours and pixels are 0xAARRGGBB.

#include <blend2d/blend2d.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <deque>

struct Target {
  BLImage pixels;
  BLContext context;
  BLFontFace face;
  std::deque<BLImage> images;
  std::deque<BLPath> paths;
  std::deque<BLVar> styles;

  // A scene has one size of text and one of ring, so only the last of each is kept.
  BLFont font;
  BLPath ring;
  float ring_radius = 0, ring_width = 0;
};

using Polygon = std::array<BLPoint, 10>;

static const Polygon UNIT_DISC = [] {
  Polygon polygon;
  double step = 2 * std::acos(-1.0) / polygon.size();
  double reach = std::sqrt(step / std::sin(step));
  for (size_t k = 0; k < polygon.size(); k++) {
    polygon[k] = BLPoint(std::cos(k * step), std::sin(k * step)) * reach;
  }
  return polygon;
}();

static void check(BLResult result, const char* step) {
  if (result != BL_SUCCESS) {
    std::fprintf(stderr, "Blend2D failed to %s: error 0x%x\n", step, result);
    std::exit(EXIT_FAILURE);
  }
}

static uint32_t* row(const BLImageData& data, int y) {
  return reinterpret_cast<uint32_t*>(static_cast<char*>(data.pixel_data) + y * data.stride);
}

extern "C" {

Target* b2d_new(int width, int height, uint32_t threads, bool avx2_only, const uint8_t* font, size_t font_size) {
  auto* t = new Target;
  BLFontData font_data;
  check(font_data.create_from_data(font, font_size), "read the font");
  check(t->face.create_from_data(font_data, 0), "read the font");
  check(t->pixels.create(width, height, BL_FORMAT_PRGB32), "make the target");

  BLContextCreateInfo info{};
  info.thread_count = threads;
  if (avx2_only) {
    info.flags = BL_CONTEXT_CREATE_FLAG_ISOLATED_JIT_RUNTIME | BL_CONTEXT_CREATE_FLAG_OVERRIDE_CPU_FEATURES;
    info.cpu_features = ~uint32_t(BL_RUNTIME_CPU_FEATURE_X86_AVX512);
  }
  check(t->context.begin(t->pixels, info), "start rendering");
  t->context.set_pattern_quality(BL_PATTERN_QUALITY_BILINEAR);
  t->context.set_stroke_miter_limit(10);
  return t;
}

void b2d_delete(Target* t) { delete t; }

const BLImage* b2d_load(Target* t, const uint32_t* pixels, int width, int height) {
  // Blend2D copies an image that has no alpha, where it would blend one that has.
  bool opaque = std::all_of(pixels, pixels + width * height, [](uint32_t p) { return p >> 24 == 255; });
  BLImage& image = t->images.emplace_back(width, height, opaque ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32);
  BLImageData data;
  check(image.make_mutable(&data), "load an image");
  for (int y = 0; y < height; y++) {
    std::copy_n(pixels + y * width, width, row(data, y));
  }
  return &image;
}

void b2d_read(const Target* t, uint32_t* pixels) {
  BLImageData data;
  check(t->pixels.get_data(&data), "read the target");
  for (int y = 0; y < data.size.h; y++) {
    std::copy_n(row(data, y), data.size.w, pixels + y * data.size.w);
  }
}

void b2d_clear(Target* t, uint32_t color) { t->context.fill_all(BLRgba32(color)); }

void b2d_finish(Target* t) { check(t->context.flush(BL_CONTEXT_FLUSH_SYNC), "finish a frame"); }

void b2d_set_transform(Target* t, const BLMatrix2D* transform) { t->context.set_transform(*transform); }

void b2d_blit(Target* t, const BLImage* image, int x, int y) { t->context.blit_image(BLPointI(x, y), *image); }

void b2d_rect(Target* t, float x, float y, float width, float height, uint32_t color) {
  t->context.fill_rect(BLRect(x, y, width, height), BLRgba32(color));
}

// Flattening is the largest cost of a small circle. Up to a radius of 4, a ready-made polygon of
// the same area strays less from it than Blend2D's own flattening does.
void b2d_disc(Target* t, float x, float y, float radius, uint32_t color) {
  if (radius > 4) {
    t->context.fill_circle(x, y, radius, BLRgba32(color));
    return;
  }
  Polygon polygon = UNIT_DISC;
  for (BLPoint& corner : polygon) {
    corner = BLPoint(x, y) + corner * radius;
  }
  t->context.fill_polygon(polygon.data(), polygon.size(), BLRgba32(color));
}

// Filling between two circles spares the stroker.
void b2d_ring(Target* t, float x, float y, float radius, float width, uint32_t color) {
  if (radius != t->ring_radius || width != t->ring_width) {
    t->ring_radius = radius;
    t->ring_width = width;
    t->ring.clear();
    t->ring.add_circle(BLCircle(0, 0, radius + width / 2), BL_GEOMETRY_DIRECTION_CW);
    t->ring.add_circle(BLCircle(0, 0, radius - width / 2), BL_GEOMETRY_DIRECTION_CCW);
  }
  t->context.fill_path(BLPoint(x, y), t->ring, BLRgba32(color));
}

void b2d_stroke(Target* t, const BLPoint* points, size_t count, bool closed, float width, uint32_t color) {
  t->context.set_stroke_width(width);
  if (closed) {
    t->context.set_stroke_join(BL_STROKE_JOIN_MITER_BEVEL);
    t->context.stroke_polygon(points, count, BLRgba32(color));
  } else {
    t->context.set_stroke_join(BL_STROKE_JOIN_BEVEL);
    t->context.stroke_polyline(points, count, BLRgba32(color));
  }
}

void b2d_text(Target* t, const char* text, size_t length, float x, float y, float size, uint32_t color) {
  if (size != t->font.size()) {
    check(t->font.create_from_face(t->face, size), "size the font");
  }
  t->context.fill_utf8_text(BLPoint(x, y), t->font, text, length, BLRgba32(color));
}

BLPath* b2d_new_path(Target* t) { return &t->paths.emplace_back(); }

void b2d_move_to(BLPath* path, double x, double y) { path->move_to(x, y); }

void b2d_line_to(BLPath* path, double x, double y) { path->line_to(x, y); }

void b2d_curve_to(BLPath* path, const BLPoint* points) { path->cubic_to(points[0], points[1], points[2]); }

void b2d_close(BLPath* path) { path->close(); }

const BLVar* b2d_new_color(Target* t, uint32_t color) { return &t->styles.emplace_back(BLRgba32(color)); }

const BLVar* b2d_new_gradient(Target* t, bool radial, const double* values, const uint32_t* colors) {
  BLGradient gradient(radial ? BL_GRADIENT_TYPE_RADIAL : BL_GRADIENT_TYPE_LINEAR, values);
  for (int stop = 0; stop < 3; stop++) {
    gradient.add_stop(stop / 2.0, BLRgba32(colors[stop]));
  }
  return &t->styles.emplace_back(gradient);
}

void b2d_fill_rect(Target* t, const BLRect* rect, const BLVar* style) { t->context.fill_rect(*rect, *style); }

void b2d_fill_path(Target* t, const BLPath* path, const BLVar* style) { t->context.fill_path(*path, *style); }

void b2d_stroke_path(Target* t, const BLPath* path, double width, uint32_t color) {
  t->context.set_stroke_width(width);
  t->context.set_stroke_join(BL_STROKE_JOIN_ROUND);
  t->context.stroke_path(*path, BLRgba32(color));
}

void b2d_blit_scaled(Target* t, const BLImage* image, double x, double y, double scale, bool smooth) {
  t->context.set_pattern_quality(smooth ? BL_PATTERN_QUALITY_BILINEAR : BL_PATTERN_QUALITY_NEAREST);
  if (scale == 1) {
    t->context.blit_image(BLPoint(x, y), *image);
  } else {
    t->context.blit_image(BLRect(x, y, image->width() * scale, image->height() * scale), *image);
  }
}

void b2d_clip(Target* t, const BLRect* rect) { t->context.clip_to_rect(*rect); }

void b2d_unclip(Target* t) { t->context.restore_clipping(); }

}  // extern "C"
