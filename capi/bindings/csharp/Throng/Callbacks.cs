#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Throng
{
    /// <summary>Lends a world the host's callbacks. No exception may cross the native frames, so the first is
    /// kept, and thrown when the step is over.</summary>
    internal sealed unsafe class Callbacks
    {
        // In fields, so that the collector leaves them while native code has their addresses.
        private static readonly Native.throng_allocate_fn AllocateThunk = Allocate;
        private static readonly Native.throng_release_fn ReleaseThunk = Release;
        private static readonly Native.throng_run_tasks_fn RunTasksThunk = RunTasks;
        private static readonly Native.throng_clock_fn ClockThunk = ReadClock;

        private readonly IWorldAllocator? _allocator;
        private readonly TaskBatch? _tasks;
        private readonly Func<long>? _clock;
        private Exception? _thrown;

        private Callbacks(WorldOptions options)
        {
            _allocator = options.Allocator;
            _tasks = options.RunTasks is null ? null : new TaskBatch(options.RunTasks);
            _clock = options.Clock;
        }

        /// <summary>Fills in a definition. Whatever is made from it must hold the context, if there is one.</summary>
        public static CallbackContext? Define(WorldOptions? options, out WorldDef def)
        {
            Library.RequireAbi();
            def = default;
            if (options is null) return null;
            (def.Seed, def.Simd, def.EventLimit) = (options.Seed ?? 0, options.Simd, options.EventLimit);
            if (options.Seed.HasValue) def.Flags |= WorldFlags.HasSeed;
            if (options.KeepAllEvents) def.Flags |= WorldFlags.KeepAllEvents;
            if (options.Allocator is null && options.RunTasks is null && options.Clock is null) return null;

            var context = new CallbackContext(new Callbacks(options));
            def.AllocatorContext = def.TaskContext = def.ClockContext = context.DangerousGetHandle();
            if (options.Allocator != null) def.Allocate = Marshal.GetFunctionPointerForDelegate(AllocateThunk);
            if (options.Allocator != null) def.Release = Marshal.GetFunctionPointerForDelegate(ReleaseThunk);
            if (options.RunTasks != null) def.RunTasks = Marshal.GetFunctionPointerForDelegate(RunTasksThunk);
            if (options.Clock != null) def.Clock = Marshal.GetFunctionPointerForDelegate(ClockThunk);
            return context;
        }

        public void Rethrow()
        {
            if (Interlocked.Exchange(ref _thrown, null) is Exception thrown) ExceptionDispatchInfo.Throw(thrown);
        }

        private static Callbacks Of(void* context) => (Callbacks)GCHandle.FromIntPtr((IntPtr)context).Target;

        [MonoPInvokeCallback(typeof(Native.throng_allocate_fn))]
        private static void* Allocate(void* context, nuint size, nuint alignment)
        {
            try { return (void*)Of(context)._allocator!.Allocate((long)size, (int)alignment); }
            catch (Exception) { return null; } // reported as Status.Memory
        }

        [MonoPInvokeCallback(typeof(Native.throng_release_fn))]
        private static void Release(void* context, void* block, nuint size, nuint alignment)
        {
            try { Of(context)._allocator!.Release((IntPtr)block, (long)size, (int)alignment); }
            catch (Exception thrown) { Of(context)._thrown ??= thrown; }
        }

        [MonoPInvokeCallback(typeof(Native.throng_run_tasks_fn))]
        private static void RunTasks(void* context, IntPtr task, void* data, uint count)
        {
            try { Of(context)._tasks!.Run(task, data, (int)count); }
            catch (Exception thrown) { Of(context)._thrown ??= thrown; }
        }

        [MonoPInvokeCallback(typeof(Native.throng_clock_fn))]
        private static ulong ReadClock(void* context)
        {
            try { return (ulong)Of(context)._clock!(); }
            catch (Exception thrown) { Of(context)._thrown ??= thrown; }
            return 0;
        }

        // Unity's IL2CPP looks for an attribute of this name on each method that native code calls.
        [AttributeUsage(AttributeTargets.Method)]
        private sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) => Type = type;

            public Type Type { get; }
        }
    }

    /// <summary>The pointer that native code gives back to the callbacks.</summary>
    internal sealed class CallbackContext : Handle
    {
        public CallbackContext(Callbacks callbacks)
        {
            Callbacks = callbacks;
            SetHandle(GCHandle.ToIntPtr(GCHandle.Alloc(callbacks)));
        }

        public Callbacks Callbacks { get; }

        protected override void Destroy() => GCHandle.FromIntPtr(handle).Free();
    }
}
