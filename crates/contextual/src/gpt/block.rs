//! One layer of GPT-2.

use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{ApproxGelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

use super::weights::Weights;
use crate::fault::Result;
use crate::model::Vectors;
use crate::product::Packed;

#[derive(Clone, Copy)]
pub struct Sizes {
    pub width: usize,
    pub heads: usize,
    pub epsilon: f32,
}

pub fn add(sums: &mut [f32], numbers: &[f32]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number);
}

struct Linear {
    weights: Packed<f32>,
    bias: Vec<f32>,
}

impl Linear {
    async fn read(file: &Weights<'_>, name: &str, shape: [usize; 2]) -> Result<Self> {
        let weights = file.read(&format!("{name}.weight"), &shape).await?;
        let weights = Packed::from_fn(shape, |row, column| weights[row * shape[1] + column]);
        Ok(Self { weights, bias: file.read(&format!("{name}.bias"), &shape[1..]).await? })
    }

    fn apply(&self, vectors: &Vectors) -> Vectors {
        let mut numbers = self.weights.times(&vectors.numbers);
        numbers.chunks_mut(self.bias.len()).for_each(|row| add(row, &self.bias));
        Vectors { width: self.bias.len(), numbers }
    }
}

pub struct Norm {
    scale: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub async fn read(file: &Weights<'_>, name: &str, Sizes { width, epsilon, .. }: Sizes) -> Result<Self> {
        let scale = file.read(&format!("{name}.weight"), &[width]).await?;
        Ok(Self { scale, bias: file.read(&format!("{name}.bias"), &[width]).await?, epsilon })
    }

    pub fn apply(&self, vectors: &Vectors) -> Vectors {
        let mut normed = vectors.clone();
        for row in normed.numbers.chunks_mut(vectors.width) {
            let mean = Sum::new(row).dispatch() / row.len() as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
        normed
    }
}

pub struct Block {
    heads: usize,
    before_attention: Norm,
    queries_keys_values: Linear,
    merge: Linear,
    before_widening: Norm,
    widen: Linear,
    narrow: Linear,
}

impl Block {
    pub async fn read(file: &Weights<'_>, layer: usize, sizes: Sizes) -> Result<Self> {
        let name = |part| format!("h.{layer}.{part}");
        let width = sizes.width;
        let wide = file.shape(&name("mlp.c_fc.bias")).map_or(0, |shape| shape.iter().product());
        Ok(Self {
            heads: sizes.heads,
            before_attention: Norm::read(file, &name("ln_1"), sizes).await?,
            queries_keys_values: Linear::read(file, &name("attn.c_attn"), [width, 3 * width]).await?,
            merge: Linear::read(file, &name("attn.c_proj"), [width, width]).await?,
            before_widening: Norm::read(file, &name("ln_2"), sizes).await?,
            widen: Linear::read(file, &name("mlp.c_fc"), [width, wide]).await?,
            narrow: Linear::read(file, &name("mlp.c_proj"), [wide, width]).await?,
        })
    }

    /// Gives the weights of its attention.
    pub fn apply(&self, vectors: &mut Vectors) -> Vec<f32> {
        let (mixed, attention) = self.attend(&self.before_attention.apply(vectors));
        add(&mut vectors.numbers, &self.merge.apply(&mixed).numbers);
        let mut wide = self.widen.apply(&self.before_widening.apply(vectors));
        ApproxGelu {}.map_mut(&mut wide.numbers);
        add(&mut vectors.numbers, &self.narrow.apply(&wide).numbers);
        attention
    }

    fn attend(&self, vectors: &Vectors) -> (Vectors, Vec<f32>) {
        let (count, width) = (vectors.rows().len(), vectors.width);
        let size = width / self.heads;
        let scale = (size as f32).sqrt().recip();
        let projected = self.queries_keys_values.apply(vectors).numbers;
        let mut mixed = Vectors { width, numbers: vec![0.0; count * width] };
        let mut attention = Vec::with_capacity(self.heads * count * count);
        for head in 0..self.heads {
            let [query, key, value] = [0, 1, 2].map(|part| part * width + head * size);
            let of = |token: usize, part: usize| &projected[token * 3 * width + part..][..size];
            let queries: Vec<f32> =
                (0..count).flat_map(|token| of(token, query)).map(|x| x * scale).collect();
            let mut weights = Packed::from_fn([size, count], |at, token| of(token, key)[at]).times(&queries);
            for (token, row) in weights.chunks_mut(count).enumerate() {
                let (so_far, later) = row.split_at_mut(token + 1);
                Softmax::new_mut(so_far).dispatch();
                later.fill(0.0);
            }
            let taken = Packed::from_fn([count, size], |token, at| of(token, value)[at]).times(&weights);
            for (row, own) in mixed.numbers.chunks_mut(width).zip(taken.chunks(size)) {
                row[head * size..][..size].copy_from_slice(own);
            }
            attention.extend(weights);
        }
        (mixed, attention)
    }
}
