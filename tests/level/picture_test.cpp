#include "level/picture.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "level/level.hpp"
#include "support/files.hpp"
#include "support/picture_files.hpp"

namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using level::Picture;
using level::Rgba;
using support::PngColour;
using testing::AllOf;
using testing::HasSubstr;

constexpr Rgba kBlack{0, 0, 0};
constexpr Rgba kRed{255, 0, 0};
constexpr Rgba kBlue{0, 0, 255};

Picture decoded(std::string_view bytes) {
  const auto picture = level::decode_picture(bytes, "a.pic");
  EXPECT_TRUE(picture) << picture.error().message;
  return picture ? *picture : Picture{};
}

std::string refusal(std::string_view bytes) { return level::decode_picture(bytes, "a.pic").error().message; }

bool same(const Picture& a, const Picture& b) { return a.width == b.width && a.width > 0 && a.pixels == b.pixels; }

// The largest difference of any channel.
int difference(const Picture& a, const Picture& b) {
  if (a.width != b.width || a.height != b.height) return 255;
  int most = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    const Rgba p = a.pixels[i];
    const Rgba q = b.pixels[i];
    most = std::max({most, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
  }
  return most;
}

std::vector<std::string> lossless_files(const Picture& grey) {
  std::vector<std::string> files = {level::encode_png(grey), support::png_file(grey, {PngColour::kIndexed})};
  for (const PngColour colour : {PngColour::kGrey, PngColour::kGreyAlpha, PngColour::kRgb, PngColour::kRgba}) {
    files.push_back(support::png_file(grey, {colour, 8, true}));
    files.push_back(support::png_file(grey, {colour, 16}));
  }
  files.push_back(
      support::png_file(grey, {.extra_chunks = support::png_chunk("gAMA", support::big_endian(100000, 4))}));
  for (const support::BmpForm form : std::vector<support::BmpForm>{{4},
                                                                   {4, true},
                                                                   {8},
                                                                   {8, true},
                                                                   {24},
                                                                   {24, false, true},
                                                                   {32},
                                                                   {32, false, false, 56},
                                                                   {8, false, false, 124}}) {
    files.push_back(support::bmp_file(grey, form));
  }
  return files;
}

TEST(Pictures, EveryLosslessFormGivesTheSamePixelsAndTrackHash) {
  const Picture ring = support::grey_ring(301, 170);
  const level::Level reference = level::build_level(ring, {});
  ASSERT_TRUE(reference.races());
  for (const std::string& file : lossless_files(ring)) {
    ASSERT_TRUE(same(decoded(file), ring));
    EXPECT_EQ(level::build_level({file, "a.pic"}).track->hash, reference.track->hash);
  }
}

TEST(Pictures, ColourAndAlphaSurvive) {
  const Picture picture{2, 1, {{1, 2, 3, 0}, {250, 128, 7, 99}}};
  EXPECT_TRUE(same(decoded(level::encode_png(picture)), picture));
  EXPECT_TRUE(same(decoded(support::bmp_file(picture, {32, false, false, 108})), picture));
}

TEST(Pictures, ABmpWhoseFourthBytesAreAllZeroIsOpaque) {
  EXPECT_TRUE(same(decoded(support::bmp_file({1, 1, {{255, 0, 0, 0}}}, {32})), {1, 1, {kRed}}));
}

TEST(Pictures, RunLengthBmpTakesLiteralsAndJumps) {
  const std::string palette = "\0\0\0\0\0\0\xFF\0\xFF\0\0\0"s;
  const Picture expected{4, 2, {kBlack, kBlack, kBlack, kBlue, kRed, kBlue, kRed, kBlack}};
  const std::string rle8 = "\0\3\1\2\1\0"s + "\0\2\0\1"s + "\1\2\0\1"s;
  const std::string rle4 = "\0\3\x12\x10"s + "\0\2\0\1"s + "\1\x20\0\1"s;
  EXPECT_TRUE(same(decoded(support::bmp_from_pixels(4, 2, {8, true}, palette, rle8)), expected));
  EXPECT_TRUE(same(decoded(support::bmp_from_pixels(4, 2, {4, true}, palette, rle4)), expected));
  EXPECT_THAT(refusal(support::bmp_from_pixels(4, 2, {8, true}, palette, "\x09\1\0\1"s)), HasSubstr("leaves the"));
}

TEST(Pictures, AnIndexBeyondThePaletteIsBlack) {
  const std::string png =
      support::png_from_rows(2, 1, {PngColour::kIndexed}, support::png_chunk("PLTE", "\xFF\0\0"s), "\0\0\xC8"s);
  EXPECT_TRUE(same(decoded(png), {2, 1, {kRed, kBlack}}));
  EXPECT_TRUE(same(decoded(support::bmp_from_pixels(2, 1, {8}, "\0\0\xFF\0"s, "\0\xC8\0\0"s)), {2, 1, {kRed, kBlack}}));
}

TEST(Pictures, ExifTurnsAPictureInAllEightWays) {
  // Stored as the rows "abc" and "def".
  const std::string shown[] = {"abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"};
  Picture stored{48, 32};
  const auto grey_of = [](char letter) { return static_cast<uint8_t>((letter - 'a') * 50); };
  for (int i = 0; i < 48 * 32; ++i) {
    const uint8_t grey = grey_of(static_cast<char>('a' + i % 48 / 16 + i / 48 / 16 * 3));
    stored.pixels.push_back({grey, grey, grey});
  }
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const std::string exif = support::exif_block(orientation, orientation % 2 == 0);
    for (const std::string& file : {support::jpeg_file(stored, exif),
                                    support::png_file(stored, {.extra_chunks = support::png_chunk("eXIf", exif)})}) {
      const Picture picture = decoded(file);
      const int columns = orientation >= 5 ? 2 : 3;
      ASSERT_EQ(picture.width, 16 * columns);
      for (int i = 0; i < 6; ++i) {
        const int grey = picture.at(i % columns * 16 + 8, i / columns * 16 + 8).r;
        EXPECT_NEAR(grey, grey_of(shown[orientation - 1][i]), 3);
      }
    }
  }
}

TEST(Pictures, BrokenExifIsIgnored) {
  const Picture ring = support::grey_ring(40, 24);
  for (const std::string& exif : {support::exif_block(9, true), "MM\0*\xFF\xFF\xFF\xFF"s, "II"s}) {
    EXPECT_EQ(decoded(support::jpeg_file(ring, exif)).width, 40);
  }
}

TEST(Pictures, AFileCutAnywhereIsAnError) {
  const Picture ring = support::grey_ring(24, 16);
  std::vector<std::string> files = lossless_files(ring);
  files.push_back(support::jpeg_file(ring));
  for (const std::string_view file : files) {
    for (size_t size = 4; size < file.size(); ++size) {
      ASSERT_THAT(refusal(file.substr(0, size)), HasSubstr("a.pic is truncated")) << size << " of " << file.size();
    }
  }
  EXPECT_THAT(refusal(""), HasSubstr("a.pic is empty"));
}

TEST(Pictures, APngWithAnyBitChangedIsAnError) {
  const std::string file = support::png_file(support::grey_ring(12, 8), {PngColour::kIndexed});
  for (size_t bit = 0; bit < 8 * file.size(); ++bit) {
    std::string changed = file;
    changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ 1 << bit % 8);
    ASSERT_FALSE(level::decode_picture(changed, "a.pic")) << bit;
  }
}

TEST(Pictures, AJpegThatLostDataButKeptItsEndIsAnError) {
  const std::string file = support::jpeg_file(support::grey_ring(200, 120));
  EXPECT_THAT(refusal(file.substr(0, file.size() * 3 / 4) + "\xFF\xD9"), HasSubstr("corrupt"));
  EXPECT_EQ(decoded(file + "a phone's trailer").width, 200);
}

TEST(Pictures, AJpegWithRestartMarkersIsReadUnlessOneIsLost) {
  // One 16 x 16 block, repeated three times across.
  const std::string one = support::jpeg_file({16, 16, std::vector<Rgba>(256, kRed)});
  const size_t scan = one.rfind("\xFF\xDA");
  const std::string block = one.substr(scan + 14, one.size() - scan - 16);
  std::string head = one.substr(0, scan) + "\xFF\xDD\0\4\0\1"s + one.substr(scan, 14);
  head[head.find("\xFF\xC0") + 8] = 48;
  const Picture picture = decoded(head + block + "\xFF\xD0" + block + "\xFF\xD1" + block + "\xFF\xD9");
  EXPECT_LE(difference(picture, {48, 16, std::vector<Rgba>(768, kRed)}), 2);
  EXPECT_THAT(refusal(head + block + "\xFF\xD1" + block + "\xFF\xD9"), HasSubstr("data is missing"));
  EXPECT_THAT(refusal(head + block + "\xFF\xD0" + block + "\xFF\xD9"), HasSubstr("data is missing"));
}

TEST(Pictures, SizeIsRefusedFromTheHeaderAlone) {
  const auto too_large = AllOf(HasSubstr("9000 x 20"), HasSubstr("8192"));
  EXPECT_THAT(refusal(support::png_from_rows(9000, 20, {}, "", "x").substr(0, 33)), too_large);
  EXPECT_THAT(refusal(support::bmp_from_pixels(9000, 20, {}, "", "")), too_large);
  EXPECT_THAT(refusal("\xFF\xD8\xFF\xC0\0\x0B\x08\0\x14\x23\x28\1\1\x11\0"s), too_large);
  EXPECT_EQ(decoded(support::png_file(support::grey_ring(8192, 2))).width, 8192);
  EXPECT_THAT(refusal(std::string(level::kMaxPictureBytes + 1, 'x')), HasSubstr("64 MB"));
}

TEST(Pictures, ASmallPictureCannotInflateToALargeOne) {
  const std::string large = level::encode_png({1000, 1000, std::vector<Rgba>(1000000)});
  const std::string small_header = support::png_from_rows(4, 4, {PngColour::kRgba}, "", "x").substr(0, 33);
  EXPECT_THAT(refusal(small_header + large.substr(33)), HasSubstr("far more data"));
}

TEST(Pictures, OtherFormatsAreNamed) {
  const std::pair<std::string, std::string> files[] = {{"RIFF\x10\0\0\0WEBPVP8 "s, "WebP"},
                                                       {"\0\0\0\x18"s + "ftypheic", "HEIC"},
                                                       {"\0\0\0\x18"s + "ftypmif1\0\0\0\0avif"s, "AVIF"},
                                                       {"GIF89a", "GIF"},
                                                       {"II*\0\x08"s, "TIFF"},
                                                       {"<?xml version=\"1.0\"?>\n<svg>", "SVG"},
                                                       {"%PDF-1.7", "PDF"},
                                                       {"8BPS\0\1"s, "Photoshop"},
                                                       {"gimp xcf v011", "GIMP"},
                                                       {"PK\3\4....mimetypeapplication/x-krita", "Krita"},
                                                       {"PK\3\4....mimetypeimage/openraster", "OpenRaster"},
                                                       {"\x80\1\0\0\xE0\xA5\1\0"s, "Aseprite"},
                                                       {"a shopping list", "not a PNG, BMP or JPEG"}};
  for (const auto& [bytes, name] : files) EXPECT_THAT(refusal(bytes), AllOf(HasSubstr(name), HasSubstr("as a PNG")));
}

TEST(PictureCorpus, EveryValidFileDecodesAndMatchesItsReference) {
  if (!support::corpus()) GTEST_SKIP() << "APRON_CORPUS is not set";
  int compared = 0;
  for (const auto& entry : fs::recursive_directory_iterator(*support::corpus() / "formats")) {
    const fs::path& path = entry.path();
    if (path.extension() != ".png" && path.extension() != ".bmp") continue;
    SCOPED_TRACE(path);
    const Picture picture = decoded(support::read_file(path));
    if (path.parent_path().filename() != "primary") continue;
    EXPECT_TRUE(same(picture, decoded(support::read_file(path.parent_path() / "../primary_check" / path.filename()))));
    ++compared;
  }
  EXPECT_GT(compared, 70);
}

TEST(PictureCorpus, BmpFormsOfOnePictureAgree) {
  if (!support::corpus()) GTEST_SKIP() << "APRON_CORPUS is not set";
  const auto bmp = [](const std::string& name) {
    return decoded(support::read_file(*support::corpus() / "formats/bmp/g" / (name + ".bmp")));
  };
  const std::vector<std::vector<std::string>> groups = {
      {"pal8", "pal8rle", "pal8os2", "pal8topdown", "pal8v4", "pal8v5", "pal8-0"},
      {"pal4", "pal4rle"},
      {"pal1", "pal1wb"},
      {"rgb24", "rgb24pal", "rgb32", "rgb32bf"},
      {"rgb16-565", "rgb16-565pal"}};
  for (const auto& group : groups) {
    for (const std::string& name : group) EXPECT_TRUE(same(bmp(name), bmp(group[0]))) << name;
  }
  // Half a step of five bits.
  EXPECT_LE(difference(bmp("rgb16"), bmp("rgb24")), 5);
  EXPECT_LE(difference(bmp("rgb16-565"), bmp("rgb24")), 5);
}

}  // namespace
