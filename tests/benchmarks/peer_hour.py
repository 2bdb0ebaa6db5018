"""Runs a project's first site once in OpenG2G 0.1 or 0.2, and prints its time and metrics as JSON.

usage: peer_hour.py PROJECT FEEDER.dss none|ofo
"""

import importlib.metadata
import json
import math
import sys
import time
from fractions import Fraction
from pathlib import Path

import numpy as np
from mlenergy.data.modeling import ITLMixtureModel, LogisticModel
from openg2g.controller import ofo
from openg2g.coordinator import Coordinator
from openg2g.datacenter import config, offline
from openg2g.datacenter.workloads import inference, training
from openg2g.grid.config import TapPosition
from openg2g.grid.opendss import OpenDSSGrid
from openg2g.metrics.voltage import compute_allbus_voltage_stats

IS_OLD = importlib.metadata.version("openg2g").startswith("0.1")
TICK = Fraction(1, 10)


def spec_of(model):
    shared = {
        "model_label": model["label"],
        "model_id": model["model"],
        "gpus_per_replica": model["num_gpus"],
        "itl_deadline_s": model["itl_deadline_s"],
        "feasible_batch_sizes": tuple(model["feasible_batch_sizes"]),
    }
    if IS_OLD:
        return config.InferenceModelSpec(
            **shared, num_replicas=model["replicas"], initial_batch_size=model["batch_size"]
        )
    return config.InferenceModelSpec(
        **shared, gpu_model="H100", task=model["task"], batch_sizes=shared["feasible_batch_sizes"]
    )


def inference_data(site, specs):
    """Flat traces, and one lognormal with the tabulated mean latency."""
    sigma = site["latency_sigma"]
    traces, fits = {}, {}
    for spec, table in zip(specs, site["operating_tables"], strict=True):
        label = table["served_model"]
        traces[label], fits[label] = {}, {}
        rows = zip(table["batch_sizes"], table["power_w"], table["mean_itl_ms"], strict=True)
        for batch, watts, latency in rows:
            traces[label][batch] = inference.InferenceTrace(
                np.arange(100) / 10, np.full(100, float(watts)), spec.gpus_per_replica
            )
            scale = latency / 1e3 / math.exp(sigma**2 / 2)
            fits[label][batch] = ITLMixtureModel(0, 1, sigma, scale, 0, sigma, scale)
    templates = inference.InferenceTraceStore(traces).build_templates(duration_s=600, dt_s=TICK)
    return inference.InferenceData(
        specs, power_templates=templates, itl_fits=inference.ITLFitStore(fits)
    )


def curves(site):
    def by_label(key, unit):
        return {
            table["served_model"]: LogisticModel(
                table[key][0] * unit, table[key][1], table[key][2], table[key][3] * unit
            )
            for table in site["operating_tables"]
        }

    return ofo.LogisticModelStore(
        by_label("power_curve", 1), by_label("itl_curve", 1e-3), by_label("throughput_curve", 1)
    )


def datacenter_of(site, models, specs):
    job = config.TrainingRun(
        n_gpus=site["training_gpus"], trace=training.TrainingTrace.generate()
    ).at(site["training_start_s"], site["training_end_s"])
    ramp = site["ramps"][0]
    span = {"t_start": ramp["start_s"], "t_end": ramp["end_s"]}
    data = inference_data(site, specs)
    if IS_OLD:
        ramps = config.InferenceRamp(ramp["share"]).at(**span)
        workload, own = offline.OfflineWorkload(data, ramps, job), {}
    else:
        schedules = {
            model["label"]: config.ReplicaSchedule(initial=model["replicas"]).ramp_to(
                round(model["replicas"] * ramp["share"]), **span
            )
            for model in models
        }
        batches = {model["label"]: model["batch_size"] for model in models}
        gpus = sum(model["replicas"] * model["num_gpus"] for model in models)
        workload = offline.OfflineWorkload(data, schedules, batches, job)
        own = {"name": "site", "total_gpu_capacity": gpus * 3 // 2}
    spread = site["amplitude_spread"]
    return offline.OfflineDatacenter(
        config.DatacenterConfig(base_kw_per_phase=site["base_kw_per_phase"]),
        workload,
        dt_s=TICK,
        power_augmentation=config.PowerAugmentationConfig(
            amplitude_scale_range=(1 - spread, 1 + spread), noise_fraction=site["noise_frac"]
        ),
        **own,
    )


def attach_neighbours(grid, site):
    from openg2g.grid.generator import SyntheticPV
    from openg2g.grid.load import SyntheticLoad

    for neighbour in site["neighbours"]:
        if neighbour["kind"] == "pv":
            grid.attach_generator(SyntheticPV(neighbour["kw_per_phase"]), bus=neighbour["bus"])
        else:
            grid.attach_load(SyntheticLoad(neighbour["kw_per_phase"]), bus=neighbour["bus"])


def coordinator_of(site, models, feeder, steers):
    specs = tuple(spec_of(model) for model in models)
    datacenter = datacenter_of(site, models, specs)
    settings = (setting.split("=") for setting in site["taps"].split(", "))
    # The peer knows a tap by its RegControl, and ignores other names.
    taps = {"c" + name: 1 + 0.00625 * int(step) for name, step in settings}
    tuning = ofo.OFOConfig(
        primal_step_size=site["ofo_step"],
        w_throughput=site["ofo_throughput_weight"],
        w_switch=site["ofo_switching_weight"],
        voltage_dual_step_size=site["ofo_voltage_dual_step"],
        sensitivity_update_interval=site["ofo_probe_interval_s"],
        sensitivity_perturbation_kw=site["ofo_probe_kw"],
    )
    case = {
        "dss_case_dir": feeder.parent,
        "dss_master_file": feeder.name,
        "dt_s": TICK,
        "exclude_buses": tuple(site["excluded_buses"].split(", ")),
    }
    if IS_OLD:
        grid = OpenDSSGrid(
            **case,
            dc_bus=site["bus"],
            dc_bus_kv=4.16,
            power_factor=site["power_factor"],
            initial_tap_position=TapPosition(*taps.values()),
        )
        control = ofo.OFOBatchSizeController(specs, models=curves(site), config=tuning)
        controls = [control] if steers else []
        return Coordinator(datacenter, grid, controls, site["duration_s"], site["bus"])
    grid = OpenDSSGrid(
        **case, source_pu=site["source_pu"], initial_tap_position=TapPosition(regulators=taps)
    )
    grid.attach_dc(datacenter, bus=site["bus"], power_factor=site["power_factor"])
    attach_neighbours(grid, site)
    batches = {model["label"]: model["batch_size"] for model in models}
    control = ofo.OFOBatchSizeController(
        specs, datacenter, grid, curves(site), tuning, initial_batch_sizes=batches
    )
    return Coordinator(
        datacenters=[datacenter],
        grid=grid,
        controllers=[control] if steers else [],
        total_duration_s=site["duration_s"],
    )


def main(project_path, feeder, controller):
    project = json.loads(Path(project_path).read_text())
    site = project["sites"][0]
    coordinator = coordinator_of(
        site, project["fleets"][0]["models"], Path(feeder).resolve(), controller == "ofo"
    )
    start = time.perf_counter()
    log = coordinator.run()
    seconds = time.perf_counter() - start
    stats = compute_allbus_voltage_stats(
        log.grid_states, exclude_buses=tuple(site["excluded_buses"].split(", "))
    )
    metrics = [stats.violation_time_s, stats.integral_violation_pu_s, stats.worst_vmin]
    print(json.dumps({"seconds": seconds, "metrics": metrics}))


if __name__ == "__main__":
    main(*sys.argv[1:])
