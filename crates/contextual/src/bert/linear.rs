//! A node of the graph that multiplies by stored weights.

use std::collections::HashMap;

use rten::{Value, ValueView};
use rten_onnx::onnx::{DataType, NodeProto, TensorProto};
use rten_tensor::Tensor;
use rten_tensor::prelude::*;

use super::anatomy::operator;
use crate::product::Packed;

pub enum Linear {
    Exact(Packed<f32>),
    /// Its second input is the byte that stands for 0 in its first.
    Quantised(Packed<i32>),
}

fn bytes_of(tensor: &TensorProto) -> Option<Vec<i16>> {
    let widen = match tensor.data_type? {
        DataType::UINT8 => |&byte: &u8| i16::from(byte),
        DataType::INT8 => |&byte: &u8| i16::from(byte.cast_signed()),
        _ => return None,
    };
    Some(match &tensor.raw_data {
        Some(bytes) => bytes.borrow().iter().map(widen).collect(),
        None => tensor.int32_data.iter().map(|&number| number as i16).collect(),
    })
}

impl Linear {
    /// With the names of its inputs. Any product that is not recognised stays with rten.
    pub fn of(node: &NodeProto, stored: &HashMap<String, TensorProto>) -> Option<(Self, Vec<String>)> {
        let weights = stored.get(node.input.get(1)?)?;
        let &[depth @ 1..=0xffff, columns @ 1..=0xffff] = &*weights.dims else { return None };
        let (depth, columns) = (depth as usize, columns as usize);
        match (operator(node), &*node.input) {
            ("MatMul", [vectors, _]) if weights.data_type == Some(DataType::FLOAT) => {
                let bytes = weights.raw_data.as_ref()?.borrow();
                let numbers = Some(bytes.as_chunks().0).filter(|all| all.len() == depth * columns)?;
                let weight = |row, column| f32::from_le_bytes(numbers[row * columns + column]);
                Some((Self::Exact(Packed::from_fn([depth, columns], weight)), vec![vectors.clone()]))
            }
            ("MatMulInteger", [vectors, _, zero, zeros]) if depth % 2 == 0 && !stored.contains_key(zero) => {
                let numbers = bytes_of(weights).filter(|all| all.len() == depth * columns)?;
                let zeros = bytes_of(stored.get(zeros)?).filter(|all| [1, columns].contains(&all.len()))?;
                let weight =
                    |row, column: usize| numbers[row * columns + column] - zeros[column.min(zeros.len() - 1)];
                let pair =
                    |row, column| bytemuck::cast([weight(2 * row, column), weight(2 * row + 1, column)]);
                Some((
                    Self::Quantised(Packed::from_fn([depth / 2, columns], pair)),
                    vec![vectors.clone(), zero.clone()],
                ))
            }
            _ => None,
        }
    }

    /// Gives nothing for inputs of the wrong type or size.
    pub fn apply(&self, inputs: &[ValueView]) -> Option<Value> {
        let shape =
            |shape: &[usize], depth, columns| Some([shape.strip_suffix(&[depth])?, &[columns]].concat());
        match (self, inputs) {
            (Self::Exact(weights), [ValueView::FloatTensor(vectors)]) => {
                let shape = shape(vectors.shape(), weights.depth, weights.columns)?;
                Some(Tensor::from_data(&shape, weights.times(&vectors.to_slice())).into())
            }
            (Self::Quantised(weights), [ValueView::UInt8Tensor(vectors), ValueView::UInt8Tensor(zero)]) => {
                let shape = shape(vectors.shape(), 2 * weights.depth, weights.columns)?;
                let zero = i16::from(*zero.item()?);
                let pair = |pair: &[u8; 2]| bytemuck::cast(pair.map(|byte| i16::from(byte) - zero));
                let pairs: Vec<i32> = vectors.to_slice().as_chunks().0.iter().map(pair).collect();
                Some(Tensor::from_data(&shape, weights.times(&pairs)).into())
            }
            _ => None,
        }
    }
}
