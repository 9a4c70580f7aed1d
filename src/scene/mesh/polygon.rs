//! Cuts a face with more than three corners into triangles.

use glam::DVec3;

/// A convex face becomes a fan from its first corner; a fan would cover what a concave one leaves out.
pub fn triangulate(outline: &[DVec3]) -> Vec<[usize; 3]> {
    let fan: Vec<_> = (2..outline.len()).map(|i| [0, i - 1, i]).collect();
    let area = |&[a, b, c]: &[usize; 3]| (outline[b] - outline[a]).cross(outline[c] - outline[a]);
    let Some(normal) = fan.iter().map(area).sum::<DVec3>().try_normalize() else { return fan };
    if fan.iter().all(|triangle| area(triangle).dot(normal) >= 0.0) {
        return fan;
    }
    let (u, v) = normal.any_orthonormal_pair();
    let flat: Vec<_> =
        outline.iter().flat_map(|&p| [(p - outline[0]).dot(u), (p - outline[0]).dot(v)]).collect();
    earcutr::earcut(&flat, &[], 2).map_or(fan, |corners| corners.as_chunks().0.to_vec())
}
