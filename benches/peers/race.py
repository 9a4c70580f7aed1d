#!/usr/bin/env python3
"""Times raymark beside the fastest built peer, in alternating rounds, once their pictures agree. Needs numpy.

Usage: race.py PEERS_FOLDER target/release/raymark cpu|pocl|gpu [CASE ...]
Prints, per case, peer time / raymark time. Exits 1 if a ratio is under its goal (with --floor, its floor).
"""
import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

SCENE = str(Path(__file__).resolve().parents[2] / "scenes" / "lattice.toml")
# track: (raymark's options, default size, {case: (peers, floor, goal)})
TRACKS = {
    "cpu": (["--backend", "rayon-simd"], "1920x1080", {
        "disc": ("ispc sycl", 0.6, 1.0), "spheres": ("ispc sycl", 1.0, 2.0), "cube": ("ispc sycl", 1.0, 2.0),
        "lattice": ("ispc sycl", 1.7, 2.5), "swarm": ("embree", 2.0, 4.0), "tori": ("embree", 1.0, 2.0),
        "scene": ("ispc sycl", 1.0, 3.0)}),
    "pocl": (["--backend", "opencl", "--device", "Portable"], "1920x1080", {
        "disc": ("opencl sycl", 0.5, 1.0), "spheres": ("opencl sycl", 1.3, 3.0), "cube": ("opencl sycl", 1.0, 2.0),
        "lattice": ("opencl sycl", 2.0, 4.0), "swarm": ("embree", 1.0, 2.0), "tori": ("embree", 0.5, 1.0),
        "scene": ("opencl sycl", 2.0, 6.0)}),
    "gpu": (["--backend", "opencl", "--device", "gpu"], "4096x4096", {
        "disc": ("cuda", 0.8, 1.0), "spheres": ("cuda", 1.5, 3.0), "cube": ("cuda", 0.9, 1.5),
        "lattice": ("cuda", 0.75, 1.1), "scene": ("cuda", 1.0, 2.0)}),
}


def run(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], check=False, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} {command[1]} ended with {done.returncode}: {done.stderr.strip()[-150:]}")
    return done.stdout


def race(args: argparse.Namespace, case: str, scratch: Path) -> tuple[float, str]:
    options, size, cases = TRACKS[args.track]
    width, height = map(int, (args.size or size).split("x"))
    count = args.count or (100_000 if case == "swarm" else 256)
    ours = [SCENE if case == "scene" else case, *options, "--size", f"{width}x{height}"]
    if case in ("spheres", "swarm", "tori"):
        ours += ["--count", str(count), "--seed", str(args.seed)]
    theirs = ["lattice" if case == "scene" else case, width, height, count, args.seed]
    kinds = cases[case][0].split()
    if args.avx2:
        if "ispc" not in kinds:
            sys.exit(f"{case}: --avx2 applies only where ISPC is the peer")
        kinds, ours = ["ispc-avx2"], [*ours, "--isa", "avx2"]
    built = {kind: list(args.peers.glob(f"bin/{kind}-*")) for kind in kinds}
    if not all(built.values()):
        sys.exit(f"{case}: build every peer first: {', '.join(kinds)}")
    peers = [path for paths in built.values() for path in paths]
    peer = min(peers, key=lambda path: float(run(path, *theirs)))

    run(peer, *theirs, scratch / "peer.f32")
    run(args.raymark, "render", *ours, "-o", scratch / "ours.npy")
    picture = np.load(scratch / "ours.npy").reshape(height * width, -1)[:, 0]
    apart = np.mean(~(abs(picture - np.fromfile(scratch / "peer.f32", "f4")) <= 8 / 255))
    if apart > (0.06 if case == "scene" else 0.003):
        sys.exit(f"{case}: {apart:.2%} of the pixels differ from {peer.name}")

    rounds = []
    for number in range(3):
        out = scratch / f"{case}{number}"
        peer_seconds = float(run(peer, *theirs))
        run(args.raymark, "bench", *ours, "-o", out)
        row = next(r for r in json.loads((out / "results.json").read_text())["runs"] if r["backend"] == options[1])
        if not (row["verified"] and row["exact"]):
            sys.exit(f"{case}: not identical to serial")
        seconds = row["phases"]["kernel"] if args.track == "gpu" else row["seconds"]["median"]
        rounds.append((peer_seconds / seconds, seconds, peer_seconds))
    ratio, seconds, peer_seconds = statistics.median_low(rounds)
    return ratio, f"{seconds * 1e3:.3f} ms against {peer_seconds * 1e3:.3f} ms for {peer.name}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="the folder given to `build`")
    parser.add_argument("raymark", type=Path)
    parser.add_argument("track", choices=TRACKS)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--floor", action="store_true")
    parser.add_argument("--avx2", action="store_true", help="hold raymark and ISPC to AVX2")
    parser.add_argument("--size")
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    cases, summary, short = TRACKS[args.track][2], [], False
    with tempfile.TemporaryDirectory() as scratch:
        for case in args.cases or cases:
            ratio, detail = race(args, case, Path(scratch))
            _, floor, goal = cases[case]
            bar = floor if args.floor else goal
            print(f"{case:8} {ratio:5.2f}x (floor {floor}, goal {goal}): {detail}", flush=True)
            summary.append(f"{case} {ratio:.2f}/{bar}")
            short |= ratio < bar
    print(args.track, ", ".join(summary))
    sys.exit(int(short))


if __name__ == "__main__":
    main()
