"""Tiny random models of the architectures in transformers, and inputs for them."""

import functools
import importlib
import inspect
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import torch
import transformers
from transformers import PreTrainedConfig, PreTrainedModel
from transformers_configs import HEAD, WIDTH, shrunk

TOKENS = 13
PADDING = 4
MOST_PARAMETERS = 40e6
Inputs = dict[str, Any]


@functools.cache
def architectures() -> dict[str, str]:
    """The name and the module of each one whose own layers look up an attention function."""
    files = sorted(Path(transformers.__file__).parent.glob("models/*/modeling_*.py"))
    return {
        file.stem.removeprefix("modeling_"): f"transformers.models.{file.parent.name}.{file.stem}"
        for file in files
        if b"ALL_ATTENTION_FUNCTIONS" in file.read_bytes()
    }


def takes_function(kind: type) -> bool:
    if not issubclass(kind, torch.nn.Module):
        return False
    names = inspect.unwrap(kind.forward).__code__.co_names
    # Kosmos-2.5's vision layer asks for it with getattr, and so always gets the eager one.
    return "ALL_ATTENTION_FUNCTIONS" in names and ("get_interface" in names or "getattr" not in names)


def classes_of(module: str) -> tuple[set[type], list[type[PreTrainedModel]]]:
    """Its attention layers, and its models, those without a head first."""
    own = [
        one
        for one in vars(importlib.import_module(module)).values()
        if inspect.isclass(one) and one.__module__ == module
    ]
    models = [one for one in own if issubclass(one, PreTrainedModel) and one.forward is not torch.nn.Module.forward]
    models.sort(key=lambda one: ("For" in one.__name__ or "Head" in one.__name__, not one.__name__.endswith("Model")))
    return {one for one in own if takes_function(one)}, models


def config_for(kind: type[PreTrainedModel]) -> PreTrainedConfig:
    wanted = kind.__init__.__annotations__.get("config")
    if not (inspect.isclass(wanted) and issubclass(wanted, PreTrainedConfig) and wanted is not PreTrainedConfig):
        wanted = kind.config_class
    config = shrunk(wanted())
    if kind.__name__.endswith(("ForCausalLM", "LMHeadModel", "GenerationDecoder")) and "add_cross_attention" in vars(
        config
    ):
        config.is_decoder = config.add_cross_attention = True  # BERT and its kin have that only here
    return config


def build(kind: type[PreTrainedModel], config: PreTrainedConfig, implementation: str) -> PreTrainedModel:
    torch.manual_seed(0)
    # Some ask for SciPy as they are built, though only their losses use it.
    with mock.patch.object(sys.modules[kind.__module__], "requires_backends", create=True):
        return kind._from_config(config, attn_implementation=implementation, experts_implementation="eager").eval()


@torch.no_grad()
def randomize(model: torch.nn.Module) -> None:
    """Models start with tiny weights and closed gates, under which any attention gives much the same result."""
    torch.manual_seed(0)
    for module in model.modules():
        for name, weights in module.named_parameters(recurse=False):
            if not weights.is_floating_point() or weights.numel() == 0:
                continue
            if isinstance(module, torch.nn.Embedding) or "sink" in name:
                weights.normal_()
            elif isinstance(module, torch.nn.BatchNorm2d) and name == "weight":
                weights.fill_(1)
            elif "norm" in type(module).__name__.lower() and name != "temp":
                continue
            elif weights.dim() > 1:
                weights.normal_(0, (weights[0].numel() if name == "weight" else weights.shape[-1]) ** -0.5)
            elif "bias" not in name and weights.abs().max() < 0.2:
                weights.fill_(0.5)
    # T5 and others leave the scale to their weights, and would get logits whose rounding outweighs all else.
    for layer in model.modules():
        if isinstance(scale := getattr(layer, "scaling", None), float) and scale == 1:
            for name in ("q", "query", "q_norm"):
                if hasattr(getattr(layer, name, None), "weight"):
                    getattr(layer, name).weight *= HEAD**-0.5


def first(config: PreTrainedConfig, *names: str, default: Any = None) -> Any:
    """The first of these fields that the config or one of its parts has."""
    parts = [config, *(part for name in config.sub_configs if (part := getattr(config, name, None)) is not None)]
    found = (getattr(part, name, None) for part in parts for name in names)
    return next((value for value in found if value is not None), default)


def pair(value: Any) -> tuple[int, int]:
    return (value, value) if isinstance(value, int) else (value[-2], value[-1])


def padding(length: int = TOKENS, padded: int = PADDING) -> torch.Tensor:
    """The second of two sequences is padded on the right."""
    return (torch.arange(length) < torch.tensor([[length], [length - padded]])).long()


def tokens(*shape: int) -> torch.Tensor:
    return torch.randint(4, 30, shape)


def text(prefix: str = "") -> Inputs:
    return {f"{prefix}input_ids": tokens(2, TOKENS), f"{prefix}attention_mask": padding()}


def texts(config: PreTrainedConfig, takes: set[str]) -> Iterator[Inputs]:
    if "input_ids" in takes:
        yield text()
    width = first(config, "hidden_size", "d_model", default=1)
    for name in takes & {"inputs_embeds", "hidden_states"}:
        yield {name: torch.randn(2, TOKENS, width), "attention_mask": padding()}


def images(config: PreTrainedConfig, takes: set[str]) -> Iterator[Inputs]:
    channels = first(config, "num_channels", "in_channels", default=3)
    patch = pair(first(config, "patch_size", default=16))
    for grid in takes & {"grid_thw", "image_grid_thw"}:
        name = "pixel_values" if "pixel_values" in takes else "hidden_states"
        grids = {grid: torch.tensor([[1, 4, 4], [1, 2, 4]]), "merge_sizes": torch.tensor([2, 2])}
        frames = first(config, "temporal_patch_size", "patch_temporal", default=1)
        for shape in [(24, channels * frames * patch[0] * patch[1]), (24, channels, *patch), (1, 24, channels, *patch)]:
            yield grids | {name: torch.randn(shape)}
    size = pair(first(config, "image_size", default=64))
    size = size if size[0] <= 256 else (64, 64)
    frames = first(config, "num_frames", "frames_per_clip", default=2)
    for name in takes & {"pixel_values", "pixel_values_videos"}:
        yield {name: torch.randn(2, channels, *size)}
        yield {name: torch.randn(2, frames, channels, *size)}


def sounds(config: PreTrainedConfig, takes: set[str]) -> Iterator[Inputs]:
    bins = first(config, "num_mel_bins", "feature_projection_input_dim", "input_feat_per_channel", default=80)
    if "input_values" in takes:
        yield {"input_values": torch.randn(2, 4800), "attention_mask": padding(4800, 1600)}
        yield {"input_values": torch.randn(2, 1, 4800)}
    if "input_features" in takes:
        frames = 2 * first(config, "max_source_positions", default=24)
        yield {"input_features": torch.randn(2, 48, bins), "attention_mask": padding(48, 16)}
        yield {"input_features": torch.randn(2, bins, min(frames, 48)), "input_features_mask": padding(48, 16)}


def inputs_for(model: PreTrainedModel) -> Iterator[Inputs]:
    """Guesses, of which the caller takes the first that eager attention can run."""
    torch.manual_seed(0)
    takes, config = set(inspect.signature(model.forward).parameters), model.config
    if special := next((make for kinds, make in SPECIAL.items() if type(model).__name__ in kinds.split()), None):
        yield special(config)
        return
    words, media = list(texts(config, takes)), [*images(config, takes), *sounds(config, takes)]
    both = [one | words[0] for one in media] if "input_ids" in takes else []
    decoder = text("decoder_") if "decoder_input_ids" in takes else {}
    if getattr(config, "add_cross_attention", False):
        decoder |= {"encoder_hidden_states": torch.randn(2, 9, WIDTH), "encoder_attention_mask": padding(9)}
    for inputs in [*both, *words[:1], *media, *words[1:]] if "input_ids" in takes else [*media, *words]:
        yield {name: value for name, value in (inputs | decoder).items() if name in takes}


def series() -> Inputs:
    past = {"past_values": torch.randn(2, 13), "past_observed_mask": torch.ones(2, 13)}
    future = {"future_values": torch.randn(2, 4), "future_time_features": torch.randn(2, 4, 1)}
    return past | future | {"past_time_features": torch.randn(2, 13, 1)}


def prompted(levels: int) -> Inputs:
    """For the mask decoder of SAM and its kin."""
    features = [torch.randn(1, WIDTH // 8, 16, 16), torch.randn(1, WIDTH // 4, 8, 8), torch.randn(1, WIDTH, 4, 4)]
    return {"image_embeddings": features[-levels:], "input_points": 64 * torch.rand(1, 2, 3, 2)}


def patches() -> Inputs:
    places = torch.cartesian_prod(torch.arange(3), torch.arange(6))
    places = torch.stack([places, torch.where(places[:, 1:] < 3, places, -1)])
    return {"pixel_values": torch.rand(2, 18, 768), "pixel_position_ids": places}


def encoded() -> Inputs:
    return {"input_values": torch.randn(1, 1, 3200), "input_features": torch.randn(1, 10, 160)}


# For the models whose inputs cannot be guessed.
SPECIAL: dict[str, Callable[[Any], Inputs]] = {
    "ASTModel": lambda _: {"input_values": torch.randn(2, 48, 36)},
    "DiaModel": lambda _: text() | {"decoder_input_ids": tokens(2, 7, 9)},
    "EfficientLoFTRModel": lambda _: {"pixel_values": torch.randn(1, 2, 3, 64, 96)},
    "Florence2VisionBackbone": lambda _: {"hidden_states": torch.randn(1, 3, 32, 32)},
    "FunAsrNanoEncoder": lambda _: {"input_features": torch.randn(2, TOKENS, 560), "input_features_mask": padding()},
    "Gemma4VisionModel": lambda _: patches(),
    "GraniteSpeech5Encoder": lambda _: {"input_features": torch.randn(2, 48, 320), "attention_mask": padding(48, 16)},
    "IdeficsModel": lambda config: text()
    | {"pixel_values": torch.randn(2, 1, 3, *pair(config.vision_config.image_size))}
    | {"image_attention_mask": padding()[..., None]},
    "InformerModel TimeSeriesTransformerModel": lambda _: series(),
    "InstructBlipQFormerModel InstructBlipVideoQFormerModel": lambda _: text()
    | {"encoder_hidden_states": torch.randn(2, 9, WIDTH)},
    "LayoutLMModel": lambda _: text() | {"bbox": torch.randint(100, (2, TOKENS, 4)).sort().values},
    "MiniCPMV4_6VisionModel": lambda _: {"pixel_values": torch.randn(1, 3, 16, 16 * 24)}
    | {"target_sizes": torch.tensor([[4, 4], [2, 4]])},
    "MllamaTextModel": lambda _: text() | {"cross_attention_states": torch.randn(2, 9, WIDTH)},
    "MllamaVisionModel": lambda _: {"pixel_values": torch.randn(1, 1, 4, 3, 56, 56)}
    | {"aspect_ratio_ids": torch.tensor([[2]]), "aspect_ratio_mask": torch.tensor([[[1, 1, 0, 0]]])},
    "MuseGlimmerAssistantModel": lambda _: {"noise_embeds": torch.randn(2, 4, WIDTH), "use_cache": False}
    | {"context_hidden_states": torch.randn(2, 9, WIDTH), "attention_mask": torch.ones(2, 13, dtype=torch.long)},
    "NeuCodecModel Xcodec2Model": lambda _: encoded(),
    "PatchTSMixerModel PatchTSTModel": lambda _: {"past_values": torch.randn(2, 32, 1)},
    "Phi4MultimodalAudioModel": lambda _: {"hidden_states": torch.randn(2, 48, 80), "mask": padding(48, 16).bool()},
    "Pix2StructForConditionalGeneration": lambda _: text("decoder_")
    | {"flattened_patches": torch.rand(2, TOKENS, WIDTH + 2), "attention_mask": padding()},
    "PPOCRV5MobileRecEncoderWithSVTR PPOCRV5ServerRecEncoderWithSVTR": lambda config: {
        "hidden_states": torch.randn(1, 2048 if "Server" in type(config).__name__ else 512, 1, 12)
    },
    "Qwen2_5OmniAudioEncoder Qwen3OmniMoeAudioEncoder": lambda _: {"input_features": torch.randn(128, 80)}
    | {"feature_lens": torch.tensor([48, 32])},
    "Qwen3ASREncoder": lambda _: {"input_features": torch.randn(2, 128, 100), "input_features_mask": padding(100, 30)},
    "Sam2Model Sam3TrackerModel EdgeTamModel": lambda _: prompted(3),
    "TimesFmModel TimesFm2_5Model": lambda _: {"past_values": torch.randn(2, 256), "freq": torch.zeros(2, 1).long()}
    | {"past_values_padding": torch.zeros(2, 256)},
    "UdopModel": lambda _: text() | text("decoder_") | {"bbox": torch.rand(2, TOKENS, 4)},
    "VideoPrismVideoModel VideoPrismVisionModel": lambda config: {
        "pixel_values_videos": torch.randn(1, config.num_frames, 3, *pair(config.image_size))
    },
    "VoxtralRealtimeTextModel": lambda _: text() | {"t_cond": torch.randn(1, 1, WIDTH)},
}
