#pragma once

#include "core/lab/store/lab_file.h"

// What version 0.1.0 saved, brought to today's format with its meaning kept.
namespace icl::format1 {

/// Writes out the defaults that have changed since, or only those among `keys`.
void keepDefaults(Settings& settings, const Keys& keys);
void keepDefaults(LabFile& lab);

/// Updates a lab file that has just been read, whose inputs were hashed by another rule.
void updateHashes(LabFile& lab, const Workers& workers);

/// A run of a sweep held only its summary, as runs/POINT-SEED.json. This gives each of them what
/// made it, by the sweep's figure or else by `held`. Any number of processes may do so at once.
void migrateRuns(const Path& folder, const Experiment& experiment, const LabFile& held,
                 const Workers& workers);

} // namespace icl::format1
