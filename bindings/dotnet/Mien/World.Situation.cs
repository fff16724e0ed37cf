using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // What the game tells the world: its facts, where things are, and what happens around a point.
    public sealed unsafe partial class World
    {
        /// <summary>A fact with <c>scope: world</c>.</summary>
        public Value GetFact(string fact)
        {
            using Call call = Enter();
            mien_value value;
            MienException.Check(mien_world_fact_of(call.World, Catalog.FactIds[fact], &value), fact);
            return call.Value(value);
        }

        public void SetFact(string fact, Value value)
        {
            using Call call = Enter();
            mien_value native = call.Native(value);
            while (call.Retry(mien_set_world_fact(call.World, Catalog.FactIds[fact], &native), fact)) { }
        }

        /// <summary>Of a character, a placed object or any other target. Null if it has none.</summary>
        public Point3? GetPosition(string id)
        {
            using Call call = Enter();
            mien_point point;
            Status status = mien_position_of(call.World, call.Text(id), &point);
            if (status == Status.None) return null;
            MienException.Check(status, id);
            return new Point3(point);
        }

        /// <summary>The game owns all positions: Mien moves nothing, and saves none of them.</summary>
        public void SetPosition(string id, Point3 point)
        {
            using Call call = Enter();
            while (call.Retry(mien_set_position(call.World, call.Text(id), point.Native), id)) { }
        }

        /// <summary>
        /// Moves each character to the point at its place. If one is refused, the rest still move, and it throws.
        /// </summary>
        public void SetPositions(ReadOnlySpan<Character> characters, ReadOnlySpan<Point3> points)
        {
            using Call call = Enter();
            if (points.Length != characters.Length)
            {
                throw new ArgumentException("Each character needs one point.", nameof(points));
            }
            mien_move* moves = call.Arena.Take<mien_move>((nuint)points.Length);
            for (int index = 0; index < points.Length; index++)
            {
                moves[index] = new mien_move { who = characters[index].HandleIn(this), point = points[index].Native };
            }
            while (call.Retry(mien_set_positions(call.World, moves, (nuint)points.Length))) { }
        }

        /// <summary>
        /// Ends each as done, and is quicker for a crowd than <see cref="ActionHandle.Finish"/>. Gives how many had not
        /// ended or been cancelled already.
        /// </summary>
        public int FinishActions(ReadOnlySpan<ActionHandle> actions)
        {
            using Call call = Enter();
            mien_action_handle* handles = call.Arena.Take<mien_action_handle>((nuint)actions.Length);
            for (int index = 0; index < actions.Length; index++) handles[index] = actions[index].HandleIn(this);
            nuint ended;
            while (call.Retry(mien_finish_actions(call.World, handles, (nuint)actions.Length, &ended))) { }
            return (int)ended;
        }

        /// <summary>Not for a character or a placed object, which always have one.</summary>
        public void ClearPosition(string id)
        {
            using Call call = Enter();
            while (call.Retry(mien_clear_position(call.World, call.Text(id)), id)) { }
        }

        /// <param name="id">How actions and conditions name this one.</param>
        /// <param name="kind">One of the catalog's <c>objects</c>.</param>
        /// <param name="point">Where it is.</param>
        /// <param name="owner">Any id, which the object's <c>priority</c> and <c>when</c> can read.</param>
        public void PlaceObject(string id, string kind, Point3 point, string? owner = null)
        {
            using Call call = Enter();
            mien_text own = call.Text(id), declared = call.Text(kind);
            Status status;
            do status = mien_place_owned_object(call.World, own, declared, point.Native, call.Text(owner));
            while (call.Retry(status, status == Status.UnknownObject ? kind : id));
        }

        /// <summary>Whoever is using it fails.</summary>
        public void RemoveObject(string id)
        {
            using Call call = Enter();
            while (call.Retry(mien_remove_object(call.World, call.Text(id)), id)) { }
        }

        /// <summary>Sends an event to everyone within so many meters of a point, and gives their number.</summary>
        public int SendEventAround(Point3 point, double within, string name, ReadOnlySpan<Argument> arguments)
        {
            using Call call = Enter();
            mien_argument* native = call.Native(arguments, out nuint count);
            uint id = Catalog.EventIds[name], reached;
            Status status;
            do status = mien_send_event_around(call.World, point.Native, within, id, native, count, &reached);
            while (call.Retry(status, name));
            return (int)reached;
        }

        /// <inheritdoc cref="SendEventAround(Point3, double, string, ReadOnlySpan{Argument})"/>
        public int SendEventAround(
            Point3 point, double within, string name,
            Argument first = default, Argument second = default, Argument third = default, Argument fourth = default) =>
            SendEventAround(point, within, name, Argument.List(first, second, third, fourth));

        /// <summary>The same for a script. Those who lack it are passed over.</summary>
        public int InvokeScriptAround(Point3 point, double within, string name, ReadOnlySpan<Argument> arguments)
        {
            using Call call = Enter();
            mien_argument* native = call.Native(arguments, out nuint count);
            uint id = Catalog.ScriptIds[name], reached;
            Status status;
            do status = mien_invoke_script_around(call.World, point.Native, within, id, native, count, &reached);
            while (call.Retry(status, name));
            return (int)reached;
        }

        /// <inheritdoc cref="InvokeScriptAround(Point3, double, string, ReadOnlySpan{Argument})"/>
        public int InvokeScriptAround(
            Point3 point, double within, string name,
            Argument first = default, Argument second = default, Argument third = default, Argument fourth = default) =>
            InvokeScriptAround(point, within, name, Argument.List(first, second, third, fourth));
    }
}
