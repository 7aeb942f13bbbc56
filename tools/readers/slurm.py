"""Loads the Slurm files into slurmctld and slurmd, in a network namespace that has only a loopback interface."""
import collections
import contextlib
import ctypes
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from handover import THEIR_HOST_NAMES, Mismatch, confirm, expect, gpu_nodes, main, run, succeed

CLONE_NEWUSER, CLONE_NEWNET = 0x10000000, 0x40000000


def leave_the_network():
    """The daemon runs without authentication, so nothing outside this process and its children may reach it."""
    user, group = os.geteuid(), os.getegid()
    if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNET | (CLONE_NEWUSER if user else 0)) != 0:
        sys.exit(f'Slurm is not run without a network namespace of its own: {os.strerror(ctypes.get_errno())}. '
                 'Try again as root.')
    if user:
        for name, text in (('setgroups', 'deny'), ('uid_map', f'0 {user} 1'), ('gid_map', f'0 {group} 1')):
            Path('/proc/self', name).write_text(text)
    succeed('ip', 'link', 'set', 'lo', 'up')
    # With 127.0.0.1 alone, the resolver takes IPv4 for unconfigured.
    succeed('ip', 'address', 'add', '127.0.0.2/8', 'dev', 'lo')


@contextlib.contextmanager
def installed(exported):
    """A site's own few lines, then the exported files. Links to /dev/null stand in for the GPUs."""
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        (site / 'slurm.conf').write_text(
            'ClusterName=check\nSlurmctldHost=localhost\nAuthType=auth/none\nCredType=cred/none\n'
            f'ProctrackType=proctrack/pgid\nMailProg=/bin/true\nStateSaveLocation={site}\nSlurmdSpoolDir={site}\n'
            f'SlurmctldPidFile={site}/pid\nSlurmctldLogFile={site}/log\nNodeName=DEFAULT State=FUTURE\n'
            + (exported / 'slurm.conf').read_text())
        (site / 'gres.conf').write_text((exported / 'gres.conf').read_text().replace('/dev/', f'{site}/'))
        if (exported / 'topology.conf').exists():
            (site / 'topology.conf').write_text((exported / 'topology.conf').read_text())
        for number in range(8):
            (site / f'nvidia{number}').symlink_to('/dev/null')
        os.environ['SLURM_CONF'] = str(site / 'slurm.conf')
        yield site


@contextlib.contextmanager
def controller(site):
    with open(site / 'errors', 'w') as errors:
        daemon = subprocess.Popen(['slurmctld', '-D', '-c'], stdout=errors, stderr=errors)
    try:
        deadline = time.monotonic() + 60
        while 'Running as primary controller' not in (site / 'errors').read_text():
            if daemon.poll() is not None or time.monotonic() > deadline:
                raise Mismatch('slurmctld did not start: ' + (site / 'errors').read_text()[-1000:])
            time.sleep(0.05)
        yield
    finally:
        daemon.kill()
        daemon.wait()


def records(*what):
    lines = succeed('scontrol', '-F', '-o', 'show', *what).splitlines()
    return [dict(re.findall(r'(\w+)=(\S*)', line)) for line in lines if '=' in line]


def hosts(ranges):
    return sorted(succeed('scontrol', 'show', 'hostnames', ranges).split())


def check_controller(exported, gres, levels):
    """`gres` is by node. `levels` has, for each tier from the leaves up, the nodes below each of its switches."""
    with installed(exported) as site, controller(site):
        expect({node['NodeName']: node['Gres'] for node in records('node')}, gres, 'nodes and their GPUs')
        expect(sorted(host for each in records('partition') for host in hosts(each['Nodes'])), sorted(gres),
               'nodes in partitions')
        found = collections.defaultdict(list)
        for switch in records('topology'):
            found[int(switch['Level'])].append(hosts(switch['Nodes']))
        expect([sorted(found[level]) for level in sorted(found)],
               [sorted(sorted(nodes) for nodes in level) for level in levels], 'nodes below each switch')
        # Slurm only logs these.
        expect(re.findall(r'.*(?:TOPOLOGY|[Ii]nvalid|multiple leaf|lack access).*', (site / 'errors').read_text()), [], 'log')


def check_node(exported, node, kind, count):
    with installed(exported):
        done = run('slurmd', '-G', '-N', node)
    output = done.stdout + done.stderr
    counted = collections.Counter()
    for found, number in re.findall(r'Gres Name=gpu Type=(\S+) Count=(\d+).*File=', output):
        counted[found] += int(number)
    expect(dict(counted), {kind: count}, f'GPUs of {node} in {output[-400:]!r}')


def checks(plans):
    leave_the_network()
    print(succeed('slurmd', '-V').strip())

    # A QM9700 leaf has 32 ports for nodes, so 64 nodes make two groups of rail leaves.
    files = plans.export(plans.new('dgx-h100', 64), 'slurm')
    nodes = gpu_nodes(1, 64)
    confirm('64 DGX H100: scontrol',
            lambda: check_controller(files, dict.fromkeys(nodes, 'gpu:h100:8'), [[nodes[:32], nodes[32:]], [nodes]]),
            (files / 'slurm.conf', 'h100:8', 'h100:7'), (files / 'topology.conf', '[01-32]', '[01-31]'),
            (files / 'slurm.conf', '# NodeName=DEFAULT', 'NodeName=DEFAULT'))
    confirm('64 DGX H100: slurmd -G', lambda: check_node(files, 'gpu-64', 'h100', 8),
            (files / 'gres.conf', '[0-7]', '[0-6]'), (files / 'gres.conf', '[01-64]', '[01-63]'))

    # With three tiers a spine has 32 ports down, so a pod is 32 groups of 32 nodes.
    files = plans.export(plans.new('dgx-h100', 2048), 'slurm')
    nodes = gpu_nodes(1, 2048)
    levels = [[nodes[first:first + size] for first in range(0, 2048, size)] for size in (32, 1024, 2048)]
    confirm('2,048 DGX H100 in three tiers', lambda: check_controller(files, dict.fromkeys(nodes, 'gpu:h100:8'), levels))

    files = plans.export(plans.new('gb200-nvl72', 1), 'slurm')
    nodes = gpu_nodes(1, 18)
    confirm('GB200 NVL72: scontrol', lambda: check_controller(files, dict.fromkeys(nodes, 'gpu:gb200:4'), [[nodes]]))
    confirm('GB200 NVL72: slurmd -G', lambda: check_node(files, 'gpu-18', 'gb200', 4))

    files = plans.export(plans.new('smc-8u-mi300x', 1), 'slurm')
    confirm('one MI300X node: scontrol', lambda: check_controller(files, {'gpu-01': 'gpu:mi300x:8'}, []))

    # A quarter of 16 nodes is divided: 8 GPUs of 7 instances each.
    files = plans.export(plans.awkward(), 'slurm')
    gres = dict.fromkeys(THEIR_HOST_NAMES + gpu_nodes(10, 12), 'gpu:h100:8') | dict.fromkeys(gpu_nodes(13, 16), 'gpu:1g.10gb:56')
    confirm('awkward names and MIG: scontrol', lambda: check_controller(files, gres, [[list(gres)]] * 2),
            (files / 'slurm.conf', '\\nNodeName=evil', '\nNodeName=evil\n#'))
    confirm('awkward names: slurmd -G', lambda: check_node(files, 'zurich-1-2', 'h100', 8))


main(checks)
