#nullable enable
using System;
using System.Threading;

namespace Throng
{
    /// <summary>Hands native tasks to the host's runner. Each runs exactly once, even if the runner throws or
    /// returns early, so a fault there cannot change a result.</summary>
    internal sealed unsafe class TaskBatch
    {
        private readonly TaskRunner _runner;
        private readonly Action<int> _runOne;
        private delegate* unmanaged[Cdecl]<void*, uint, void> _task;
        private void* _data;
        private int[] _waiting = Array.Empty<int>(); // 1 until a thread takes the task
        private int _unfinished;

        public TaskBatch(TaskRunner runner)
        {
            _runner = runner;
            _runOne = RunOne;
        }

        public void Run(IntPtr task, void* data, int count)
        {
            Lists.Grow(ref _waiting, count);
            _task = (delegate* unmanaged[Cdecl]<void*, uint, void>)task;
            _data = data;
            _unfinished = count;
            for (int i = 0; i < count; i++) Volatile.Write(ref _waiting[i], 1);
            try
            {
                _runner(count, _runOne);
            }
            finally
            {
                for (int i = 0; i < count; i++) RunOne(i);
                while (Volatile.Read(ref _unfinished) > 0) Thread.Yield();
            }
        }

        private void RunOne(int index)
        {
            if (Interlocked.Exchange(ref _waiting[index], 0) == 0) return;
            _task(_data, (uint)index);
            Interlocked.Decrement(ref _unfinished);
        }
    }
}
