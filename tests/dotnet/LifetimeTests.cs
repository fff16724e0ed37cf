using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;

namespace Mien.Tests
{
    internal sealed class LifetimeTests : AtTheInn
    {
        internal static void CollectAll()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            GC.Collect();
        }

        public void Every_call_on_a_disposed_world_throws()
        {
            Autosave autosave = World.StartAutosave(new MemoryStore());
            Snapshot snapshot = World.TakeSnapshot();
            World.Dispose();
            World.Dispose();
            Assert.True(World.IsDisposed && !Mara.IsAlive && Mara.Id == "mara");
            string[] harmless =
            {
                "Dispose", "Equals", "GetHashCode", "ToString", "get_Autosave", "get_Behind", "get_Catalog",
                "get_Characters", "get_FrameBudget", "set_FrameBudget", "get_Id", "get_IsAlive", "get_IsDisposed",
                "get_RealTime", "get_Store", "get_World",
            };
            int called = 0;
            foreach (object target in new object[] { World, Mara, autosave })
            {
                const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
                foreach (MethodInfo method in target.GetType().GetMethods(Own))
                {
                    Type[] types = method.GetParameters().Select(each => each.ParameterType).ToArray();
                    // Reflection can't pass a span.
                    if (harmless.Contains(method.Name) || types.Any(type => type.IsByRefLike)) continue;
                    if (types.Any(type => type.IsSubclassOf(typeof(Delegate)))) continue;
                    Exception thrown = Assert.Throws<TargetInvocationException>(
                        () => method.Invoke(target, new object[types.Length])).InnerException;
                    Assert.True(thrown is ObjectDisposedException, $"that {method.Name} does not throw {thrown}");
                    called++;
                }
            }
            Assert.True(called > 80);
            Assert.Throws<ObjectDisposedException>(() => Mara.Present());
            Assert.Throws<ObjectDisposedException>(() => World.Import(default(ReadOnlySpan<byte>)));
            Assert.Throws<ObjectDisposedException>(() => World.Characters.GetEnumerator().MoveNext());
        }

        public void A_handler_may_dispose_the_world()
        {
            World.Spawn("cat", "cat");
            World.Crossed += _ => World.Dispose();
            World.Update(600);
            Assert.Are(Transcript.Take(), "05:00:00 mara hunger() fed>hungry Up drift");
        }

        public void A_call_that_overlaps_another_threads_throws()
        {
            Exception? thrown = null;
            var store = new MemoryStore();
            store.Before = () => OnAnotherThread(() => thrown = Assert.Throws<Exception>(() => Mara.GetValue("fear")));
            World.StartAutosave(store).Check("mara");
            store.Before = null;
            Assert.True(thrown is InvalidOperationException);
            OnAnotherThread(() => Mara.SetValue("fear", 2));
            Assert.Equal(2, Mara.GetValue("fear"));
        }

        public static void A_forgotten_world_is_collected_with_its_native_memory()
        {
            var things = new List<WeakReference>();
            // On a thread that ends, since Mono takes whatever is left on a stack for a reference.
            OnAnotherThread(() =>
            {
                var world = new World(Catalog.FromFile(Files.InnBlob));
                var store = new MemoryStore();
                world.Spawn("mara", "mara").SendEvent("attacked");
                world.StartAutosave(store);
                world.Update(1);
                foreach (object thing in new object[] { world, world.Catalog, store, MemoryOf(world) })
                {
                    things.Add(new WeakReference(thing, trackResurrection: true));
                }
            });
            for (int round = 0; round < 20 && things.Any(thing => thing.IsAlive); round++)
            {
                Thread.Sleep(10);
                CollectAll();
            }
            Assert.Equal(0, things.Count(thing => thing.IsAlive));
        }

        public void Disposing_and_reloading_free_the_memory_at_once()
        {
            SafeHandle first = MemoryOf(World);
            World.Reload(Files.Inn);
            SafeHandle second = MemoryOf(World);
            Assert.True(first.IsClosed && !second.IsClosed);
            World.Dispose();
            Assert.True(second.IsClosed);
        }

        public void Texts_that_never_repeat_do_not_pile_up()
        {
            CollectAll();
            long before = GC.GetTotalMemory(true);
            for (int write = 0; write < 40_000; write++)
            {
                Mara.SetValue("hunger", write % 2 == 0 ? 90 : 0, reason: $"{write,120}");
                Assert.Contains($"{write,120}", Play().Single());
            }
            Assert.True(GC.GetTotalMemory(true) - before < 4 << 20);
        }

        private static SafeHandle MemoryOf(World world) =>
            (SafeHandle)typeof(World).GetField("_memory", BindingFlags.NonPublic | BindingFlags.Instance)
                .GetValue(world);

        private static void OnAnotherThread(ThreadStart work)
        {
            var thread = new Thread(work);
            thread.Start();
            thread.Join();
        }
    }
}
