//! Puts a scene's objects into the buffers that the scene kernel traces.

use std::collections::{BTreeSet, HashMap};

use glam::{DAffine3, DMat3, DVec3};

use super::{
    aabb::Aabb,
    description::{Object, Scene, Shape},
    limits,
    sdf::{Placed, Sdf, plain_scale, tape, unevenness},
    tree::{Entry, Tree},
    triangles::{self, Hull},
};
use crate::{
    buffer::Buffer,
    error::{Error, Result},
    kernel::{
        camera::Pose,
        convex,
        march::HEADER_WORDS,
        placement::placement_words,
        sdf::{Instruction, Tape, Tapes},
        word,
        world::{HAS_NORMALS, IS_TURNED, Kind, ObjectRecord, World},
    },
    lanes::{Lanes, Vec3, scalar::Scalar},
};

/// Up to so many objects are tested in turn, which costs less than setting up a tree walk.
const FEW_OBJECTS: usize = 3;
/// The most instructions that are compiled into an OpenCL kernel; build time grows with them.
const COMPILED_INSTRUCTIONS: usize = 96;
/// The same where they do not all fit, and the kernel has an interpreter too.
const COMPILED_BESIDE_INTERPRETER: usize = 32;
/// A hit lies within this share of its solid's smallest part from the surface,
const DETAIL_SHARE: f64 = 2e-3;
/// and within this share of half the picture's height: a fifth of a pixel at 1080 rows.
const PICTURE_SHARE: f64 = 4e-4;

/// How many of a scene's differently built SDFs are compiled into the OpenCL kernel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Compiled {
    pub shapes: usize,
    pub of: usize,
}

#[derive(Default)]
struct Solids {
    words: Vec<f32>,
    /// The headers of the solids that have each sequence of instructions.
    shapes: HashMap<Vec<Instruction>, Vec<usize>>,
    convex_forms: BTreeSet<i32>,
}

/// The box around an object. It may be endless.
pub fn bounds(object: &Object, mesh_bounds: impl Fn(usize, DAffine3) -> Aabb) -> Aabb {
    match &object.shape {
        Shape::Sphere { radius } => Aabb::of_support(object.transform, |v| radius * v.length()),
        Shape::Mesh(mesh) => mesh_bounds(*mesh, object.transform),
        Shape::Sdf(sdf) => Placed::new(sdf, object.transform, 1.0).bounds(0.0),
    }
}

/// The space that an SDF is marched in, and the SDF there. The surface is the same in any, and the
/// SDF's own has the tightest bounds and loses nothing to an uneven scale.
fn own_space(placed: Placed<'_>) -> (DAffine3, Placed<'_>) {
    static GROUND: Sdf = Sdf::Plane { normal: DVec3::Y, offset: 0.0 };
    if let Some((normal, offset)) = placed.half_space(0.0) {
        let turn = DMat3::from_quat(glam::DQuat::from_rotation_arc(DVec3::Y, normal));
        return (
            DAffine3::from_mat3_translation(turn, normal * offset),
            Placed::at_origin(&GROUND),
        );
    }
    match placed.plain_scale() {
        Some(scale) => (
            DAffine3::from_translation(placed.transform.translation),
            Placed::new(placed.node, DAffine3::from_scale(DVec3::splat(scale)), scale),
        ),
        None => (placed.transform, Placed::at_origin(placed.node)),
    }
}

fn too_long() -> Error {
    Error::Input(format!(
        "an SDF is past the limit of {} instructions once its repeats are written out",
        limits::SDF_INSTRUCTIONS
    ))
}

fn is_inside(placed: Placed, eye: DVec3) -> Result<bool> {
    let (space, local) = own_space(placed);
    let eye = space.inverse().transform_point3(eye);
    if !local.bounds(0.0).contains(eye) {
        return Ok(false);
    }
    let (l, compiled) = (Scalar::<f32>::default(), tape::compile(local).ok_or_else(too_long)?);
    let tape = Tape {
        first_word: l.index(0),
        length: l.index(compiled.instructions.len() as i32),
        shape: l.index(0),
    };
    let tapes = Tapes {
        words: Buffer::from(&compiled.words[..]),
        compiled: Vec::new(),
        has_others: true,
        convex_forms: Vec::new(),
    };
    Ok(tapes.evaluate::<_, false>(l, tape, Vec3::from(eye.to_array().map(|x| l.real(x)))).0.value()
        < 0.0)
}

impl Solids {
    /// Adds a solid, and returns its space and its header's word.
    ///
    /// Rays only ever bounce, so all stay on the side of each surface that the eye is on. A solid
    /// around the eye is turned inside out, and the march need know of one side only.
    fn add(
        &mut self,
        placed: Placed,
        is_around_eye: bool,
        pose: Pose,
    ) -> Result<(DAffine3, usize)> {
        let (space, local) = own_space(placed);
        let mut tape = tape::compile(local).ok_or_else(too_long)?;
        if is_around_eye {
            tape.invert();
        }
        let (header, bounds) = (self.words.len(), local.bounds(0.0).padded());
        let cone = PICTURE_SHARE * pose.half_height().min(1.0)
            / (local.slack() * unevenness(space.matrix3));
        let form = convex::form(&tape.instructions);
        self.words.extend([word(tape.instructions.len()), 0.0, word(form.unwrap_or(-1) as usize)]);
        self.words.extend([bounds.low.to_array(), bounds.high.to_array()].concat());
        self.words.extend([(local.detail() * DETAIL_SHARE).min(1e30) as f32, cone as f32]);
        self.words.extend(space.inverse().transform_point3(pose.eye).as_vec3().to_array());
        self.words.resize(header + HEADER_WORDS, 0.0);
        self.words.extend(tape.words);
        match form {
            Some(form) => self.convex_forms.extend([form]),
            None => self.shapes.entry(tape.instructions).or_default().push(header),
        }
        Ok((space, header))
    }

    /// Chooses the shapes to compile: those that most objects have, for as long as they fit.
    fn finish(mut self) -> (Tapes, Compiled) {
        let mut shapes = Vec::from_iter(self.shapes);
        shapes.sort_by(|a, b| (b.1.len(), a.0.len(), &a.0).cmp(&(a.1.len(), b.0.len(), &b.0)));
        let all_fit =
            shapes.iter().map(|shape| shape.0.len()).sum::<usize>() <= COMPILED_INSTRUCTIONS;
        let mut room = if all_fit { COMPILED_INSTRUCTIONS } else { COMPILED_BESIDE_INTERPRETER };
        let (mut compiled, of) = (Vec::new(), shapes.len());
        let mut others = Vec::new();
        for (instructions, headers) in shapes {
            if let Some(left) = room.checked_sub(instructions.len()) {
                headers.iter().for_each(|header| self.words[header + 1] = word(compiled.len()));
                compiled.push(instructions);
                room = left;
            } else {
                others.extend(headers);
            }
        }
        others.iter().for_each(|header| self.words[header + 1] = word(compiled.len()));
        let convex = self.convex_forms.len();
        let summary = Compiled { shapes: compiled.len() + convex, of: of + convex };
        (
            Tapes {
                words: Buffer::from(&self.words[..]).named("tapes"),
                compiled,
                has_others: !others.is_empty(),
                convex_forms: Vec::from_iter(self.convex_forms),
            },
            summary,
        )
    }
}

pub fn world(scene: &Scene, pose: Pose) -> Result<(World, Compiled)> {
    let has_images =
        scene.objects.iter().any(|object| scene.materials[object.material].has_image());
    let packed = triangles::pack(&scene.meshes, has_images)?;
    let hulls: Vec<_> = packed.roots.iter().map(|&root| Hull::of(&packed.meshes, root)).collect();
    let (mut records, mut entries, mut solids, mut kinds) =
        (Vec::new(), Vec::new(), Solids::default(), [false; 3]);

    for object in &scene.objects {
        let mut add = |kind: Kind,
                       shape: f32,
                       flags: usize,
                       space: DAffine3,
                       bounds: Aabb,
                       magnitude: f64| {
            let turned = if plain_scale(space) == Some(1.0) { 0 } else { IS_TURNED };
            kinds[kind as usize] = true;
            entries.push(Entry::new(records.len(), bounds.padded()));
            records.push(ObjectRecord {
                kind: word(kind as usize),
                shape,
                flags: word(flags | turned),
                material: word(object.material),
                magnitude: magnitude.max(space.translation.abs().max_element()) as f32,
                placement: placement_words(space),
            });
        };
        let whole = bounds(object, |mesh, transform| hulls[mesh].transformed(transform));
        match object.shape {
            Shape::Sphere { radius } => {
                let (space, radius) = match plain_scale(object.transform) {
                    Some(scale) => {
                        (DAffine3::from_translation(object.transform.translation), radius * scale)
                    }
                    None => (object.transform, radius),
                };
                add(Kind::Sphere, radius as f32, 0, space, whole, whole.magnitude());
            }
            Shape::Mesh(mesh) => {
                let normals = if scene.meshes[mesh].normals.is_empty() { 0 } else { HAS_NORMALS };
                add(
                    Kind::Mesh,
                    word(packed.roots[mesh]),
                    normals,
                    object.transform,
                    whole,
                    whole.magnitude(),
                );
            }
            Shape::Sdf(ref sdf) => {
                let root = Placed::new(sdf, object.transform, 1.0);
                // From outside, a union's members are separate objects, and a ray need only be
                // marched against those that it comes near.
                let apart = root.members();
                let is_around_eye = apart.iter().try_fold(false, |found, &member| {
                    Ok::<_, Error>(found || is_inside(member, pose.eye)?)
                })?;
                for solid in if is_around_eye { vec![root] } else { apart } {
                    let bounds = solid.bounds(0.0);
                    if !bounds.is_empty() {
                        let (space, header) = solids.add(solid, is_around_eye, pose)?;
                        add(Kind::Solid, word(header), 0, space, bounds, 0.0);
                    }
                }
            }
        }
    }

    let tree = (records.len() > FEW_OBJECTS)
        .then(|| Tree::flatten(vec![Tree::build(&mut entries, 1, 0)]))
        .transpose()?;
    let objects = entries
        .iter()
        .flat_map(|entry| bytemuck::cast_slice(&records[entry.number as usize..][..1]))
        .copied();
    let (tapes, compiled) = solids.finish();
    let world = World {
        objects: objects.collect::<Buffer<f32>>().named("objects"),
        count: records.len(),
        tree: tree.map(|nodes| nodes.named("object_nodes")),
        kinds,
        meshes: packed.meshes,
        normals: packed.normals,
        coordinates: packed.coordinates,
        tapes,
    };
    Ok((world, compiled))
}
