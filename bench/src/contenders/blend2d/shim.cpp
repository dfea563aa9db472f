// The calls that the scenes make on Blend2D, flattened for Rust. `mod.rs` declares the same list.
// Colours and pixels are 0xAARRGGBB.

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

Target* b2d_new(int width, int height, uint32_t threads, const uint8_t* font, size_t font_size) {
  auto* t = new Target;
  BLFontData font_data;
  check(font_data.create_from_data(font, font_size), "read the font");
  check(t->face.create_from_data(font_data, 0), "read the font");
  check(t->pixels.create(width, height, BL_FORMAT_PRGB32), "make the target");

  BLContextCreateInfo info{};
  info.thread_count = threads;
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

}  // extern "C"
