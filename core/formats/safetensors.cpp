#include "core/formats/safetensors.h"

#include "core/base/strings.h"
#include "core/formats/json_tree.h"

#include <fstream>

namespace icl {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr Count pieceSize = Count{1} << 18U;
/// This many rows stay in the processor's cache while they are turned into columns, or back.
constexpr Count rowsAtOnce = 64;

using ByRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Count bytesPerNumber(const std::string& type) {
    return type == "F32" ? 4 : type == "F16" || type == "BF16" ? 2 : 0;
}

/// Empty unless it is a list of whole numbers that a file could hold.
std::optional<Sizes> sizesOf(const JsonTree& entry, const char* key) {
    if (!entry.contains(key) || !entry[key].is_array())
        return std::nullopt;
    Sizes sizes;
    for (const JsonTree& size : entry[key]) {
        if (!size.is_number_unsigned() || size.get<std::uint64_t>() > std::uint64_t{1} << 50U)
            return std::nullopt;
        sizes.push_back(size.get<Count>());
    }
    return sizes;
}

/// Names what people mistake for a weight file.
void refuseImpostors(const Path& path, std::string_view start) {
    if (start.starts_with("version https://git-lfs"))
        throw InputError(
            Text::tr("“%1” is a Git LFS pointer, not the weights. Run “git lfs pull” in its "
                     "folder, or give the model's name and the lab downloads it.")
                .arg(toText(path)));
    if (start.starts_with("PK\x03\x04") || start.starts_with("\x80\x02\x8A"))
        throw InputError(Text::tr("“%1” is a PyTorch pickle, which can run code, so the lab never "
                                  "reads it. Save the model as safetensors.")
                             .arg(toText(path)));
}

} // namespace

TensorFile::TensorFile(Path path) : path_(std::move(path)) {
    std::string start;
    readBlocks(
        path_, [&](std::string_view block) { start = block; }, 1);
    refuseImpostors(path_, start);
    std::uint64_t length = 0;
    if (start.size() <= sizeof length)
        refuseAsCorrupt();
    std::memcpy(&length, start.data(), sizeof length);
    if (length > mostHeaderBytes)
        refuseAsCorrupt();
    const auto dataStart = static_cast<Count>(sizeof length + length);
    const auto size = static_cast<Count>(std::filesystem::file_size(path_));
    start.clear();
    readBlocks(
        path_, [&](std::string_view block) { start += block; }, dataStart);
    const JsonTree header = parseJsonTree(std::string_view(start).substr(sizeof length, length));
    if (size < dataStart || !header.is_object())
        refuseAsCorrupt();

    std::map<Count, Count> spans;
    for (const auto& [name, entry] : header.items()) {
        if (name == "__metadata__")
            continue;
        const auto shape = sizesOf(entry, "shape");
        const auto ends = sizesOf(entry, "data_offsets");
        if (!shape || !ends || ends->size() != 2 || (*ends)[1] < (*ends)[0] ||
            !entry.contains("dtype") || !entry["dtype"].is_string())
            refuseAsCorrupt();
        const Entry& own = entries_[name] = {entry["dtype"].get<std::string>(), *shape,
                                             dataStart + (*ends)[0], (*ends)[1] - (*ends)[0]};
        if (own.bytes > 0 && !spans.emplace(own.offset, own.bytes).second)
            refuseAsCorrupt();
    }
    // The tensors fill the file, with no gap and no overlap.
    Count end = dataStart;
    for (const auto& [offset, bytes] : spans) {
        if (offset != end)
            refuseAsCorrupt();
        end += bytes;
    }
    if (end > size)
        throw InputError(Text::tr("“%1” is cut off: it has %2 of its %3 bytes. Delete it, and copy "
                                  "or download it again.")
                             .arg(toText(path_))
                             .arg(size)
                             .arg(end));
    if (end < size)
        refuseAsCorrupt();
}

void TensorFile::refuseAsCorrupt() const {
    throw InputError(Text::tr("“%1” is corrupt, or is not a safetensors file. Delete it, and copy "
                              "or download it again.")
                         .arg(toText(path_)));
}

const TensorFile::Entry& TensorFile::entryOf(const std::string& name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end())
        refuseAsCorrupt();
    if (bytesPerNumber(found->second.type) == 0)
        throw InputError(
            Text::tr("“%1” holds numbers of the type %2. Save the model as F32, F16 or BF16.")
                .arg(toText(path_))
                .arg(excerpt(found->second.type)));
    return found->second;
}

void TensorFile::read(const std::string& name, std::span<float> into,
                      const Workers& workers) const {
    if (const Entry& entry = entryOf(name);
        entry.bytes != bytesPerNumber(entry.type) * std::ssize(into))
        refuseAsCorrupt();
    workers.forRanges(std::ssize(into), pieceSize, [&](Count first, Count end) {
        readPart(name, first, into.subspan(first, end - first));
    });
}

void TensorFile::readPart(const std::string& name, Count first, std::span<float> into) const {
    const Entry& entry = entryOf(name);
    const Count each = bytesPerNumber(entry.type);
    if (each * (first + std::ssize(into)) > entry.bytes)
        refuseAsCorrupt();
    Eigen::Map<Eigen::ArrayXf> numbers(into.data(), std::ssize(into));
    std::ifstream file(path_, std::ios::binary);
    file.seekg(entry.offset + first * each);
    const auto readAs = [&](auto narrow) {
        narrow.resize(numbers.size());
        file.read(reinterpret_cast<char*>(narrow.data()), each * numbers.size());
        numbers = narrow.template cast<float>();
    };
    if (entry.type == "F16")
        readAs(Eigen::ArrayX<Eigen::half>());
    else if (entry.type == "BF16")
        readAs(Eigen::ArrayX<Eigen::bfloat16>());
    else
        file.read(reinterpret_cast<char*>(numbers.data()), each * numbers.size());
    // Stray bytes read as floats are mostly huge, if they are numbers at all.
    if (!file || !std::isfinite(numbers.square().sum()))
        refuseAsCorrupt();
}

void TensorFile::readRows(const std::string& name, Count first, Eigen::Ref<Eigen::MatrixXf> into,
                          const Workers& workers) const {
    workers.forRanges(
        into.rows(), into.cols() == 1 ? pieceSize : rowsAtOnce, [&](Count row, Count end) {
            ByRows rows(end - row, into.cols());
            readPart(name, first + row * into.cols(), std::span(rows.data(), rows.size()));
            into.middleRows(row, end - row) = rows;
        });
}

void writeTensors(const std::vector<Tensor>& tensors, const ByteSink& sink) {
    JsonTree header{{"__metadata__", {{"format", "pt"}}}};
    std::size_t offset = 0;
    for (const Tensor& tensor : tensors) {
        const std::size_t start = offset;
        for (const std::span<const float> part : tensor.parts)
            offset += part.size_bytes();
        for (const Tensor::Block& block : tensor.blocks)
            offset += sizeof(float) * block.rows * block.columns;
        header[tensor.name] = {
            {"dtype", "F32"}, {"shape", tensor.shape}, {"data_offsets", {start, offset}}};
    }
    std::string text = header.dump(-1, ' ', false, JsonTree::error_handler_t::replace);
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t length = text.size();
    sink({reinterpret_cast<const char*>(&length), sizeof length});
    sink(text);
    for (const Tensor& tensor : tensors) {
        for (std::span<const float> rest : tensor.parts) {
            while (!rest.empty()) {
                const auto piece = rest.first(std::min<std::size_t>(rest.size(), pieceSize));
                sink({reinterpret_cast<const char*>(piece.data()), piece.size_bytes()});
                rest = rest.subspan(piece.size());
            }
        }
        for (const Tensor::Block& block : tensor.blocks) {
            const Eigen::Map<const Eigen::MatrixXf, 0, Eigen::OuterStride<>> all(
                block.corner, block.rows, block.columns, Eigen::OuterStride<>(block.columnStep));
            for (Count row = 0; row < block.rows; row += rowsAtOnce) {
                const ByRows rows = all.middleRows(row, std::min(rowsAtOnce, block.rows - row));
                sink({reinterpret_cast<const char*>(rows.data()),
                      static_cast<std::size_t>(sizeof(float) * rows.size())});
            }
        }
    }
}

} // namespace icl
