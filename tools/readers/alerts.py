"""Shows with promtool that each alert fires just past its limit, and is quiet at it."""
import yaml

from handover import THEIR_HOST_NAMES, confirm, expect, gpu_nodes, main, succeed

ALERTS = {'GpuPowerOverPlan', 'RackPowerOverPlan', 'SitePowerOverPlan', 'PoolUtilizationBelowPlan', 'GpusMissing'}
# The names of the power and utilization metrics, and of the host and GPU labels.
DCGM = ('DCGM_FI_DEV_POWER_USAGE', 'DCGM_FI_DEV_GPU_UTIL', 'Hostname', 'gpu')
NEWER_DCGM = DCGM[:2] + ('hostname', 'gpu')
AMD = ('gpu_power_usage', 'gpu_gfx_activity', 'hostname', 'gpu_id')


def series(metric, value, **labels):
    selector = ','.join(f'{key}="{text}"' for key, text in labels.items())
    return {'series': f'{metric}{{{selector}}}', 'values': f'{value}+0x100'}


def readings(exporter, watts, busy=81):
    """`watts` is by node, for each of its eight GPUs."""
    power, utilization, host, gpu = exporter
    return [series(metric, value, **{host: f'{node}.example.org', gpu: index})
            for node, each in watts.items() for index in range(8)
            for metric, value in ((power, each), (utilization, busy))]


def case(inputs, **firing):
    """After seven hours of these readings, so many of each alert fire, and no others."""
    samples = [{'labels': f'{{alertname="{name}"}}', 'value': count} for name, count in firing.items()]
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    return {'interval': '5m', 'input_series': inputs,
            'promql_expr_test': [{'expr': query, 'eval_time': '7h', 'exp_samples': samples}]}


def check(folder, cases):
    rules = yaml.safe_load((folder / 'alerts.yaml').read_text())['groups'][0]['rules']
    expect({rule['alert'] for rule in rules if 'alert' in rule}, ALERTS, 'the alerts that have a test')
    succeed('promtool', 'check', 'rules', '--lint-fatal', folder / 'alerts.yaml')
    tests = {'rule_files': ['alerts.yaml'], 'evaluation_interval': '5m', 'tests': cases}
    (folder / 'tests.yaml').write_text(yaml.safe_dump(tests))
    succeed('promtool', 'test', 'rules', folder / 'tests.yaml')


def at_rating(exporter, nodes, rating):
    """Every alert of a plan that is within its rack and site limits, and whose nodes are in one rack."""
    full = dict.fromkeys(nodes, rating)
    return [case(readings(exporter, full)),
            case(readings(exporter, full | {nodes[0]: rating + 1}), GpuPowerOverPlan=8, RackPowerOverPlan=1,
                 SitePowerOverPlan=1),
            case(readings(exporter, full, busy=79), PoolUtilizationBelowPlan=1),
            case(readings(exporter, full)[2:], GpusMissing=1),
            case([], GpusMissing=1)]


def checks(plans):
    print(succeed('sh', '-c', 'promtool --version 2>&1').splitlines()[0])
    project = plans.new('dgx-h100', 2)
    nodes = gpu_nodes(1, 2)
    files = plans.export(project, 'monitoring')
    rules = files / 'alerts.yaml'
    blank = readings(DCGM, dict.fromkeys(nodes, 9223372036854775794))
    cases = at_rating(DCGM, nodes, 700) + at_rating(NEWER_DCGM, nodes, 700) + [case(blank, GpusMissing=1)]
    # 16 GPUs of 700 W are 11,200 W; the plan's utilization is 80%.
    confirm('2 DGX H100', lambda: check(files, cases), (rules, '> 700', '> 701'), (rules, '> 700', '> 699'),
            (rules, '> 11200', '> 11300'), (rules, '< 0.8', '< 0.7'), (rules, '< 0.8', '< 0.9'), (rules, '< 16', '< 15'),
            (rules, 'POWER_USAGE', 'POWER_USE'))

    # The first rack of this plan holds only four nodes: 40.8 kW. A limit of 36 kW takes 4.8 kW off their GPUs'
    # 22.4 kW, which leaves 17.6 kW, or 550 W each. The last four nodes are capped at 500 W, and divided by MIG.
    files = plans.export(plans.awkward(), 'monitoring', '--set', 'site.rack_kw=36')
    whole = THEIR_HOST_NAMES + gpu_nodes(10, 12)

    def cluster(first_rack, capped):
        instances = [series(metric, value, Hostname=node, gpu=gpu, GPU_I_ID=instance)
                     for node in gpu_nodes(13, 16) for gpu in range(8) for instance in range(2)
                     for metric, value in ((DCGM[0], capped), ('DCGM_FI_PROF_GR_ENGINE_ACTIVE', 0.9))]
        # The whole GPUs alone are below the plan; with the divided ones, (3 x 78 + 90) / 4 = 81%.
        return readings(DCGM, dict.fromkeys(whole, 100) | dict.fromkeys(whole[:4], first_rack), busy=78) + instances

    cases = [case(cluster(550, 340)), case(cluster(551, 340), RackPowerOverPlan=1),
             case(cluster(100, 500), RackPowerOverPlan=1), case(cluster(100, 501), GpuPowerOverPlan=32, RackPowerOverPlan=1)]
    confirm('awkward names, MIG, a power cap and a rack limit', lambda: check(files, cases),
            (files / 'alerts.yaml', 'max by', 'sum by'))

    files = plans.export(plans.new('smc-8u-mi300x', 2), 'monitoring')
    confirm('2 MI300X nodes', lambda: check(files, at_rating(AMD, nodes, 750)))


main(checks)
