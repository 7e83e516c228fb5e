// The module `engine_starter`, which is linked into the engine's library.
// mypyc keeps the function that starts each compiled module in a capsule, and only C can call that.

#include <Python.h>

static PyObject *start(PyObject *self, PyObject *capsule) {
    PyObject *(*init)(void) = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return init ? init() : NULL;
}

static PyMethodDef methods[] = {{"start", start, METH_O, NULL}, {NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "engine_starter", .m_methods = methods};

PyMODINIT_FUNC PyInit_engine_starter(void) { return PyModuleDef_Init(&definition); }
