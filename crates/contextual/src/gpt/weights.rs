//! Tensors from a safetensors file, one at a time, so that the file is never in memory.

use half::{bf16, f16};
use safetensors::tensor::{Dtype, Metadata, TensorInfo};

use crate::fault::{Result, bad_model, damaged};
use crate::files::Files;

/// The file begins with the length of its header, which is JSON.
const LENGTH_BYTES: usize = 8;
const FILE: &str = "The safetensors file";

pub async fn is_safetensors(files: &Files) -> Result<bool> {
    if files.size("model").unwrap_or(0) <= LENGTH_BYTES {
        return Ok(false);
    }
    Ok(files.bytes("model", 4..LENGTH_BYTES + 1).await? == b"\0\0\0\0{")
}

pub struct Weights<'a> {
    files: &'a Files,
    header: Metadata,
    start: usize,
}

impl<'a> Weights<'a> {
    pub async fn open(files: &'a Files) -> Result<Self> {
        let length = files.bytes("model", 0..4).await?.try_into().expect("four bytes were read");
        let start = (u32::from_le_bytes(length) as usize).saturating_add(LENGTH_BYTES);
        let header = files.bytes("model", LENGTH_BYTES..start).await?;
        let header: Metadata = serde_json::from_slice(&header).map_err(|error| damaged(FILE, error))?;
        if start.checked_add(header.data_len()) != files.size("model") {
            return Err(damaged(FILE, "it is not as long as its header says"));
        }
        Ok(Self { files, header, start })
    }

    /// Names have a prefix if the model was saved with its head.
    fn find(&self, name: &str) -> Option<&TensorInfo> {
        self.header.info(name).or_else(|| self.header.info(&format!("transformer.{name}")))
    }

    pub fn shape(&self, name: &str) -> Option<&[usize]> {
        self.find(name).map(|tensor| &*tensor.shape)
    }

    pub async fn read(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        let tensor = self.find(name).filter(|tensor| tensor.shape == shape && !shape.contains(&0));
        let tensor = tensor.ok_or_else(|| {
            bad_model(format!("The model has no “{name}” of the size that a GPT-2 needs. Use a whole GPT-2."))
        })?;
        let widen: fn(&mut Vec<f32>, &[u8]) = match tensor.dtype {
            Dtype::F32 => |all, part| all.extend(part.as_chunks().0.iter().map(|&x| f32::from_le_bytes(x))),
            Dtype::F16 => {
                |all, part| all.extend(part.as_chunks().0.iter().map(|&x| f16::from_le_bytes(x).to_f32()))
            }
            Dtype::BF16 => {
                |all, part| all.extend(part.as_chunks().0.iter().map(|&x| bf16::from_le_bytes(x).to_f32()))
            }
            other => {
                return Err(bad_model(format!("The model’s weights are {other}. Use F32, F16 or BF16.")));
            }
        };
        let mut numbers = Vec::with_capacity(shape.iter().product());
        let (from, to) = tensor.data_offsets;
        self.files
            .in_parts("model", self.start + from..self.start + to, |part| widen(&mut numbers, part))
            .await?;
        Ok(numbers)
    }
}
