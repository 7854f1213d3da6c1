import importlib
import subprocess
import sys

import pytest
import torch
from dense import assert_rows_close, normal
from torch.nn import functional
from torch.nn.attention.bias import causal_lower_right

import segattn

pytorchs = torch._C._nn.scaled_dot_product_attention


@pytest.mark.parametrize("compiled", [False, True])
def test_an_unchanged_module_reaches_the_kernels(standin, device, launches, compiled):
    module = torch.nn.MultiheadAttention(128, 2, device=device, dtype=torch.bfloat16).requires_grad_(False)
    tokens = normal(device, 5, 3, 128)

    def step(tokens):
        heads = tokens.view(5, 3, 2, 64).permute(1, 2, 0, 3)
        return module(tokens, tokens, tokens, need_weights=False)[0], functional.scaled_dot_product_attention(
            heads, heads, heads, is_causal=True
        )

    expected = step(tokens)
    torch.compiler.reset()
    if compiled:
        step = torch.compile(step, backend="aot_eager" if standin else "inductor", fullgraph=True, dynamic=True)
    undo = segattn.route()
    try:
        found = step(tokens)
    finally:
        undo()
    assert len(launches) == (1 if compiled else 2)  # the compiler has its own way through PyTorch's module
    for one, other in zip(found, expected, strict=True):
        assert_rows_close(one, other)
    assert functional.scaled_dot_product_attention is pytorchs


def test_training_goes_to_pytorch(device, launches, routed):
    from flash_attn.flash_attn_interface import flash_attn_func

    query = normal(device, 1, 2, 5, 64).requires_grad_()
    turned = query.transpose(1, 2)
    expected, *found = (
        torch.autograd.grad(out.square().sum(), query)[0]
        for out in (
            pytorchs(query, query, query, is_causal=True),
            functional.scaled_dot_product_attention(query, query, query, is_causal=True),
            flash_attn_func(turned, turned, turned, causal=True),
        )
    )
    for one in found:
        assert_rows_close(one, expected)
    with torch.no_grad():
        ones = torch.ones_like(query)
        assert functional.scaled_dot_product_attention(query, query, ones, dropout_p=0.5).std() > 0.1
        assert flash_attn_func(turned, turned, ones.transpose(1, 2), dropout_p=0.5).std() > 0.1
    assert not launches


def test_tensors_of_other_kinds_go_to_pytorch(device, launches, routed):
    query, key = normal(device, 1, 2, 3, 64), normal(device, 1, 2, 8, 64)
    visible = torch.ones(3, 8, dtype=torch.bool, device=device).tril(5)
    found = functional.scaled_dot_product_attention(query, key, key, causal_lower_right(3, 8))
    assert_rows_close(found, pytorchs(query, key, key, visible))
    launches.clear()  # it may have come back as a bool mask
    assert_rows_close(torch.vmap(functional.scaled_dot_product_attention)(query, key, key), pytorchs(query, key, key))
    on_the_host = query.cpu()
    on_the_host.stays_on_the_host = True
    assert torch.equal(functional.scaled_dot_product_attention(*[on_the_host] * 3), pytorchs(*[on_the_host] * 3))
    assert not launches


def test_an_installed_flash_attn_keeps_its_other_parts(tmp_path, monkeypatch):
    (tmp_path / "flash_attn").mkdir()
    (tmp_path / "flash_attn" / "__init__.py").write_text("flash_attn_func = other = 7")
    (tmp_path / "flash_attn" / "flash_attn_interface.py").write_text("flash_attn_func = 7")
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("flash_attn", "flash_attn.flash_attn_interface"):
        monkeypatch.setitem(sys.modules, name, None)  # so that it is put back as it was
        del sys.modules[name]
    undo = segattn.route()
    module = importlib.import_module("flash_attn")
    routed = module.flash_attn_func, module.flash_attn_interface.flash_attn_func, module.other
    undo()
    assert routed == (segattn.flash_attn_func, segattn.flash_attn_func, 7)
    assert module.flash_attn_func == 7


@pytest.mark.parametrize("program", [["program.py"], ["-m", "program"]])
def test_the_command_routes_a_program_that_sets_pytorch_up_itself(tmp_path, program):
    (tmp_path / "beside.py").write_text("")
    (tmp_path / "program.py").write_text("""
import sys, beside
print(__name__, sys.argv[1:], "torch" in sys.modules, sys.flags.dont_write_bytecode)
from flash_attn import flash_attn_func
from torch.nn.functional import scaled_dot_product_attention
print(flash_attn_func.__module__[:7], scaled_dot_product_attention.__module__[:7])
sys.exit(3)
""")
    command = [sys.executable, "-B", "-m", "segattn", *program, "--help", "a b"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("__main__ ['--help', 'a b'] False 1\nsegattn segattn\n", 3), done.stderr
