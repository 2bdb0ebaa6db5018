"""Runs a project's first site once in OpenG2G 0.1 or 0.2, and prints its CPU time and metrics.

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
    tables = {table["served_model"]: table for table in site["operating_tables"]}
    traces, fits = {}, {}
    for spec in specs:
        table = tables[spec.model_label]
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


def schedule_of(site, model):
    schedule = config.ReplicaSchedule(initial=model["replicas"])
    for ramp in site.get("ramps", []):
        if ramp.get("served_model", model["label"]) == model["label"]:
            schedule = schedule.ramp_to(
                round(model["replicas"] * ramp["share"]),
                t_start=ramp["start_s"],
                t_end=ramp["end_s"],
            )
    return schedule


def datacenter_of(site, centre, models, specs):
    """`centre` is the site itself, or one of its further data centres."""
    jobs = []
    if centre.get("training_gpus"):
        job = config.TrainingRun(
            n_gpus=site["training_gpus"], trace=training.TrainingTrace.generate()
        )
        jobs.append(job.at(site["training_start_s"], site["training_end_s"]))
    data = inference_data(site, specs)
    if IS_OLD:
        ramp = site["ramps"][0]
        ramps = config.InferenceRamp(ramp["share"]).at(t_start=ramp["start_s"], t_end=ramp["end_s"])
        workload, own = offline.OfflineWorkload(data, ramps, *jobs), {}
    else:
        schedules = {model["label"]: schedule_of(site, model) for model in models}
        batches = {model["label"]: model["batch_size"] for model in models}
        gpus = sum(model["replicas"] * model["num_gpus"] for model in models)
        workload = offline.OfflineWorkload(data, schedules, batches, *jobs)
        own = {
            "name": f"at{centre['bus']}",
            "total_gpu_capacity": centre.get("gpu_capacity", gpus * 3 // 2),
        }
    spread = site["amplitude_spread"]
    return offline.OfflineDatacenter(
        config.DatacenterConfig(base_kw_per_phase=centre["base_kw_per_phase"]),
        workload,
        dt_s=TICK,
        power_augmentation=config.PowerAugmentationConfig(
            amplitude_scale_range=(1 - spread, 1 + spread), noise_fraction=site["noise_frac"]
        ),
        **own,
    )


def attach_neighbours(grid, site):
    from openg2g.grid.generator import Generator
    from openg2g.grid.load import ExternalLoad

    class Profile(Generator, ExternalLoad):
        def __init__(self, neighbour):
            self.times = np.array(neighbour["times_s"], dtype=float)
            self.kw = neighbour["kw_per_phase"] * np.array(neighbour["shares"])
            self.ripple, self.period = neighbour["ripple"], neighbour["ripple_period_s"]

        def power_kw(self, t):
            wave = self.ripple * math.sin(math.tau * t / self.period)
            return float(np.interp(t, self.times, self.kw)) * (1 + wave)

    for neighbour in site["neighbours"]:
        attach = grid.attach_generator if neighbour["kind"] == "pv" else grid.attach_load
        attach(Profile(neighbour), bus=neighbour["bus"], power_factor=neighbour["power_factor"])


def attach_batteries(grid, site):
    """Returns a controller for each. They must all have a droop."""
    from openg2g.controller.storage import LocalVoltageStorageDroopController, StorageDroopConfig
    from openg2g.grid.storage import BatteryStorage

    controllers = []
    for battery in site.get("batteries", []):
        bus = battery["bus"]
        storage = BatteryStorage(
            f"at{bus}", battery["kw"], battery["kwh"], apparent_power_kva=battery["kva"]
        )
        grid.attach_storage(storage, bus=bus)
        droop = StorageDroopConfig(mode=battery["mode"].removesuffix("_droop"))
        controllers.append(
            LocalVoltageStorageDroopController(grid=grid, storages={storage: bus}, config=droop)
        )
    return controllers


def coordinator_of(site, fleets, feeder, steers):
    centres = []
    for centre in (site, *site.get("data_centres", [])):
        models = fleets[centre["fleet"]]
        specs = tuple(spec_of(model) for model in models)
        centres.append((centre["bus"], models, specs, datacenter_of(site, centre, models, specs)))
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
        _, _, specs, datacenter = centres[0]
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
    controls = []
    for bus, models, specs, datacenter in centres:
        grid.attach_dc(datacenter, bus=bus, power_factor=site["power_factor"])
        batches = {model["label"]: model["batch_size"] for model in models}
        controls.append(
            ofo.OFOBatchSizeController(
                specs, datacenter, grid, curves(site), tuning, initial_batch_sizes=batches
            )
        )
    attach_neighbours(grid, site)
    return Coordinator(
        datacenters=[datacenter for *_, datacenter in centres],
        grid=grid,
        controllers=(controls if steers else []) + attach_batteries(grid, site),
        total_duration_s=site["duration_s"],
    )


def main(project_path, feeder, controller):
    project = json.loads(Path(project_path).read_text())
    site = project["sites"][0]
    fleets = {fleet["name"]: fleet["models"] for fleet in project["fleets"]}
    coordinator = coordinator_of(site, fleets, Path(feeder).resolve(), controller == "ofo")
    start = time.process_time()
    log = coordinator.run()
    seconds = time.process_time() - start
    stats = compute_allbus_voltage_stats(
        log.grid_states, exclude_buses=tuple(site["excluded_buses"].split(", "))
    )
    metrics = [stats.violation_time_s, stats.integral_violation_pu_s, stats.worst_vmin]
    print(json.dumps({"seconds": seconds, "metrics": metrics}))


if __name__ == "__main__":
    main(*sys.argv[1:])
