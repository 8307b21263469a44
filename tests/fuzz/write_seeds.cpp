// write_seeds FOLDER: valid files for each fuzzer to start from, in FOLDER/NAME/.
#include <filesystem>
#include <fstream>
#include <map>
#include <vector>

#include "editor/file.hpp"
#include "editor/sheet.hpp"
#include "level/carried.hpp"
#include "level/picture_formats.hpp"
#include "net/messages.hpp"
#include "replay/bytes.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"
#include "support/picture_files.hpp"

namespace {

replay::Replay small_replay() {
  replay::Replay small = {.level = {"taxiway", true, false, level::Start{}, core::Vec2{}, 0.2F, "picture", "ini"},
                          .frames = 60};
  small.runs = {{.name = "Name",
                 .persona = 1,
                 .cart = "tug",
                 .cart_changes = "grip=9",
                 .at = core::Pose{},
                 .speed_mps = 1,
                 .keys = std::vector<sim::Keys>(60, sim::kBoost),
                 .retired_frame = 30,
                 .lap_ends_s = {0.5},
                 .finished = true,
                 .place = 1,
                 .path = {{}, {1, 1}, {40, 2}, {}, {}}}};
  small.runs[0].keys[5] = sim::kUp;
  small.second_hashes = {1};
  return small;
}

// Without its first five bytes and its checksum.
std::string small_document() {
  using namespace editor;
  Grid grid(100, 80);
  std::fill_n(grid.row(20), 130, 1);
  Draft draft = {100, 80, {.name = "Name", .metres_per_pixel = 0.7F}, compress(grid)};
  draft.curves = {{true, {{{10, 10}}, {{90, 70}, 12, Pixel{9, 0}}, {{90, 10}}, {{10, 70}}}}};
  draft.overs = {Over::kFirst};
  draft.marks = {std::make_shared<Mark>(Mark{{Paint::kIce, On::kRoad}, 9, {{5, 5}, {50, 60}}}),
                 std::make_shared<Mark>(Mark{{}, 1, {{3, 3}}, draft.base})};
  draft.things = {{1, Kind::kStart, {10, 10}, 0}, {2, Kind::kRamp, {90.5F, 10}, 5}};
  const std::string bytes = encode(draft);
  return bytes.substr(5, bytes.size() - 9);
}

std::string body_of(const std::string& file) {
  replay::ByteReader reader(std::string_view(file).substr(5));
  return std::string(reader.text(file.size(), {}));
}

std::map<std::string, std::vector<std::string>> seeds() {
  using namespace support;
  using namespace std::string_literals;
  const level::Picture ring = grey_ring(20, 12);
  const std::string exif = exif_block(6, true);
  return {
      {"picture",
       {level::encode_png(ring), png_file(ring, {PngColour::kIndexed, 8, true}),
        png_file(ring, {PngColour::kGrey, 16, false, png_chunk("tRNS", "((") + png_chunk("eXIf", exif)}),
        jpeg_file(ring, exif), bmp_file(ring), bmp_file(ring, {4}), bmp_file(ring, {8, true}),
        bmp_file(ring, {32, false, true, 108})}},
      {"replay", {replay::encode(small_replay()), body_of(replay::encode(small_replay()))}},
      {"link", {"https://example.org/" + *replay::encode_link(small_replay())}},
      {"document",
       {small_document(),
        png_file(ring, {.extra_chunks = png_chunk("zTXt", std::string(level::kIniKeyword) + "\0\0"s +
                                                              level::deflated(level::carried_heading(20, 12)))})}},
      {"message",
       {encode(net::FromClient{7, {{5, {sim::kUp}}, {9, {}}}}),
        encode(net::FromServer{3, {{sim::kUp}, {sim::kUp}, {}}, {{1, 8, sim::kLeft}}, net::Check{6, 1}, net::Pong{}})}},
      {"rle", {"\0\3\1\0\1\0\0\2\4\1\5\1\0\0\0\1"s}},
      {"exif", {exif, exif_block(3, false)}},
      {"ini",
       {"Title\n[level]\nformat = 1\nname = \"A ; b\" ; c\ntheme = snow\ncone = 1,2\nlandmark = tree 1,2,3\nlaps = "
        "3\ndifficulty = 2\nscale = 0,2\n"
        "start = 1,2,90\nroute = 1,2; 3,4\nfork = 5 6 | 7 8\n",
        "\xFF\xFEl\0a\0p\0s\0=\0\x33\0"s}},
      {"csv",
       {"# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,4,4\n30,0,4,4\n0,30,4,4\n30,30,4,4\n",
        "Title\n\"y\";x (ft);width\n0;0;8,5\n1.200,5;0;8\n0;900;8\n"}},
      {"geo",
       {"<gpx><wpt lat='1' lon='2'/><trk><trkseg><trkpt lat='0' lon='0'/><trkpt lat='0.001' lon='0'/></trkseg>"
        "<trkseg><trkpt lat='0.001' lon='0.002'/><trkpt lat='0' lon='0.0001'/></trkseg></trk><rte/></gpx>",
        R"({"features": [{"coordinates": [1, 2]}, {"coordinates": [[[0, 0, 5], [0.003, 0], [0, 0.002], [0, 0]]]}]})"}},
      {"keys", {"Title\nframes,keys\n90 UL # turn\n\"5\";\"-\"\n1 x ; reset\n"}}};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  for (const auto& [name, files] : seeds()) {
    const std::filesystem::path folder = std::filesystem::path(argv[1]) / name;
    std::filesystem::create_directories(folder);
    for (size_t i = 0; i < files.size(); ++i) {
      std::ofstream(folder / ("seed-" + std::to_string(i)), std::ios::binary) << files[i];
    }
  }
}
